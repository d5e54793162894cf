// Package saves keeps the files that a game writes for its next run.
//
// A run starts from a [Snapshot], and works on it in memory through a [Store]. So it can be repeated
// from the same snapshot, and only a store that was given a [Backing] changes anything outside.
package saves

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// DefaultLimit is the bytes that a game's saves may take in all, unless it is given another limit.
const DefaultLimit = 16 << 20

// maxEntries is how many files and folders a game may have.
const maxEntries = 10_000

// A Snapshot is a game's saves at one moment. It never changes, so many runs may share it.
type Snapshot []Entry

// An Entry is a file or a folder. Its name has slashes, as in "slots/1.json".
type Entry struct {
	Name   string
	Folder bool
	Size   int64
	Data   string
	// Unreadable, if not empty, says why Data is missing.
	Unreadable string
}

// A Backing is where saves last between runs: a folder of the disk, or a browser's storage. It is
// given only names that [CheckName] accepts.
type Backing interface {
	// Open returns what is stored. An error that is fs.ErrNotExist means that nothing is yet. If the
	// result is an io.Closer, it is closed after use.
	Open() (fs.FS, error)
	// Write replaces a file whole, or with an error leaves it as it was.
	Write(name, data string) error
	// Append adds to the end of a file that exists.
	Append(name, data string) error
	// MakeFolder makes a folder whose parent exists.
	MakeFolder(name string) error
	// Remove removes a file or an empty folder.
	Remove(name string) error
	Rename(from, to string) error
}

// Load reads all that a backing has, up to limit bytes. The files beyond that are listed as unreadable.
func Load(backing Backing, limit int64) (snapshot Snapshot, err error) {
	files, err := backing.Open()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if closer, ok := files.(io.Closer); ok {
		defer func() { err = errors.Join(err, closer.Close()) }()
	}
	room := cmp.Or(limit, DefaultLimit)
	err = fs.WalkDir(files, ".", func(name string, found fs.DirEntry, err error) error {
		foreign := name != "." && CheckName(name) != nil
		switch {
		case err != nil:
			return err
		case foreign && found.IsDir():
			return fs.SkipDir
		case foreign || name == ".":
		case len(snapshot) == maxEntries:
			return fmt.Errorf("it has more than %d files, so it is no folder of saves", maxEntries)
		case found.IsDir():
			snapshot = append(snapshot, Entry{Name: name, Folder: true})
		case found.Type().IsRegular(): // and not a link, which could lead anywhere
			entry := loadFile(files, name, room)
			snapshot, room = append(snapshot, entry), room-int64(len(entry.Data))
		}
		return nil
	})
	return snapshot, err
}

func loadFile(files fs.FS, name string, room int64) Entry {
	info, err := fs.Stat(files, name)
	if err != nil {
		return Entry{Name: name, Unreadable: causeOf(err).Error()}
	}
	if info.Size() > room {
		return Entry{Name: name, Size: info.Size(), Unreadable: "the saves are larger than limits.save_size"}
	}
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return Entry{Name: name, Size: info.Size(), Unreadable: causeOf(err).Error()}
	}
	return Entry{Name: name, Size: int64(len(data)), Data: string(data)}
}

// causeOf leaves out the system's path, which is no business of a script.
func causeOf(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}
