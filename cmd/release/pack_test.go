package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"testing"
)

// The host's archive is tested by installing from it, which on most hosts leaves out the zip.
func TestZipUnpacks(t *testing.T) {
	var packed bytes.Buffer
	if err := packZip(&packed, "top", []file{{name: "sandbox.exe", data: []byte("binary")}, {name: "docs/a.md", data: []byte("page")}}); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"top/sandbox.exe": "binary", "top/docs/a.md": "page"} {
		if got, err := fs.ReadFile(archive, name); err != nil || string(got) != want {
			t.Errorf("%s is %q (%v), want %q", name, got, err, want)
		}
	}
}
