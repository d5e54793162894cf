package dist

import (
	_ "embed"
)

//go:generate go test . -run TestNoticesAreCurrent -update

// notices is kept in the repository, since an installed binary has no modules to read them from.
//
//go:embed THIRD-PARTY-NOTICES.txt
var notices []byte

// NoticesName is the name of the file that [Notices] returns.
const NoticesName = "THIRD-PARTY-NOTICES.txt"

// Notices returns the licences of Go and of the libraries in Sandbox, which ask to go with every copy.
func Notices() File { return File{Name: NoticesName, Data: notices} }
