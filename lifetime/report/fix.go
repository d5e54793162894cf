package report

// A Fix is a change to the source that mends a finding.
type Fix struct {
	// Remedy names the rule that made it, such as "declare-property".
	Remedy string `json:"remedy"`
	// Reason says in one line what the change does.
	Reason string `json:"reason"`
	Edits  []Edit `json:"edits"`
}

// An Edit replaces the bytes of a file from Start up to End.
type Edit struct {
	File  string `json:"file"`
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}
