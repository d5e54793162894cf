package replay

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"sandbox/internal/saves"
)

func TestSavesSurviveTheFile(t *testing.T) {
	want := saves.Snapshot{
		{Name: "a.json", Size: 9, Data: "{\"é\"}\r\n\x00"}, {Name: "slots", Folder: true}, {Name: "slots/1", Size: 2, Data: "\xff\x01"},
		{Name: "empty"}, {Name: "unread", Size: 7, Unreadable: "why"}, {Name: "large", Size: 1 << 21, Data: strings.Repeat("[x", 1<<20)},
	}
	var text bytes.Buffer
	if err := (&Replay{Saves: want}).Write(&text); err != nil {
		t.Fatal(err)
	}
	got, fault := parse(text.Bytes())
	if fault != nil {
		t.Fatal(fault)
	}
	if diff := cmp.Diff(want, got.Saves); diff != "" {
		t.Error(diff)
	}
	if _, fault := parse(bytes.Replace(text.Bytes(), []byte("slots/1"), []byte("../1"), 1)); fault == nil {
		t.Error("a save outside the folder was accepted")
	}
}
