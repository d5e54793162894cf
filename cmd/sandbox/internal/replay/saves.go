package replay

import (
	"cmp"
	"encoding/base64"
	"unicode/utf8"

	"sandbox/internal/saves"
	"sandbox/world/tomlfile"
)

// A saveEntry is a file or folder of the game's saves. A file has its text, or its bytes in base64, or else
// its size and why it has neither.
type saveEntry struct {
	Name       string `toml:"name"`
	Folder     bool   `toml:"folder"`
	Text       string `toml:"text"`
	Base64     string `toml:"base64"`
	Size       int64  `toml:"size"`
	Unreadable string `toml:"unreadable"`
}

func saveEntryOf(e saves.Entry) saveEntry {
	switch {
	case e.Unreadable != "":
		return saveEntry{Name: e.Name, Size: e.Size, Unreadable: e.Unreadable}
	case utf8.ValidString(e.Data):
		return saveEntry{Name: e.Name, Folder: e.Folder, Text: e.Data}
	}
	return saveEntry{Name: e.Name, Base64: base64.StdEncoding.EncodeToString([]byte(e.Data))}
}

func (f *file) saves(document *tomlfile.Document) (snapshot saves.Snapshot, fault *tomlfile.Error) {
	for i, e := range f.Saves {
		data, err := base64.StdEncoding.DecodeString(e.Base64)
		if err = cmp.Or(err, saves.CheckName(e.Name)); err != nil {
			return nil, damaged(entryLine(document, "saves", i), "save %d: %v", i+1, err)
		}
		entry := saves.Entry{Name: e.Name, Folder: e.Folder, Data: e.Text + string(data), Unreadable: e.Unreadable}
		if entry.Size = int64(len(entry.Data)); e.Unreadable != "" {
			entry.Size = max(e.Size, 0)
		}
		snapshot = append(snapshot, entry)
	}
	return snapshot, nil
}
