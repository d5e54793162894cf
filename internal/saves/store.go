package saves

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// ErrFull is the cause of a write that would take the saves past their limit.
var ErrFull = errors.New("the saves would be larger than limits.save_size")

var (
	errIsFolder = errors.New("it is a folder")
	errNotEmpty = errors.New("the folder is not empty")
)

// A Store is the saves of one run. Its errors are *fs.PathError, and after one nothing has changed.
// Names ignore case on every system, since they do on some.
type Store struct {
	start Snapshot
	// read marks the entries of start whose data the run has seen. It is nil until the store is used.
	read        []bool
	files       map[string]*file
	used, limit int64
	backing     Backing
}

type file struct {
	Entry
	// origin is the file's index in the snapshot, or -1 once the run has replaced its data.
	origin int
	// tail is what has been appended to Data since it was last read.
	tail []byte
}

// New returns a store that stays in memory. A limit of 0 is [DefaultLimit].
func New(start Snapshot, limit int64) *Store {
	return &Store{start: start, limit: cmp.Or(limit, DefaultLimit), backing: nowhere{}}
}

// PersistTo sends each later change to the backing, which must be the one that the snapshot came from.
// With nil it does nothing.
func (s *Store) PersistTo(backing Backing) {
	if backing != nil {
		s.backing = backing
	}
}

// Limit returns the bytes that the saves may take in all.
func (s *Store) Limit() int64 { return s.limit }

// Seen returns as much of the starting snapshot as it takes to repeat the run so far: nothing if the
// store was never used, and otherwise every name and size, with the data of the files that were read.
func (s *Store) Seen() Snapshot {
	if s.read == nil {
		return nil
	}
	seen := slices.Clone(s.start)
	for i, entry := range seen {
		if !s.read[i] && entry.Data != "" {
			seen[i].Data, seen[i].Unreadable = "", "the replay does not carry it, since the recorded run never read it"
		}
	}
	return seen
}

func keyOf(name string) string { return strings.ToLower(name) }

// open indexes the snapshot on first use.
func (s *Store) open() {
	if s.read != nil {
		return
	}
	s.read, s.files = make([]bool, len(s.start)), map[string]*file{}
	for i, entry := range s.start {
		if s.files[keyOf(entry.Name)] == nil {
			s.files[keyOf(entry.Name)] = &file{Entry: entry, origin: i}
			s.used += entry.Size
		}
	}
}

// find returns a file or folder, or nil.
func (s *Store) find(name string) *file {
	s.open()
	return s.files[keyOf(name)]
}

func failed(action, name string, cause error) error {
	if cause == nil {
		return nil
	}
	return &fs.PathError{Op: action, Path: name, Err: causeOf(cause)}
}

// Stat describes a file or folder, without its data. The name "." is the folder of saves itself.
func (s *Store) Stat(name string) (entry Entry, exists bool) {
	if f := s.find(name); f != nil {
		return Entry{Name: f.Name, Folder: f.Folder, Size: f.Size}, true
	}
	return Entry{Name: name, Folder: name == "."}, name == "."
}

// List describes everything that is directly in a folder, sorted by name. The names are whole paths.
func (s *Store) List(folder string) (entries []Entry) {
	s.open()
	folder = keyOf(folder)
	for key, f := range s.files {
		if path.Dir(key) == folder {
			entries = append(entries, Entry{Name: f.Name, Folder: f.Folder, Size: f.Size})
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return entries
}

// Len returns the number of files and folders, which is what List and Remove look through.
func (s *Store) Len() int {
	s.open()
	return len(s.files)
}

// Read returns a file's bytes. The error for a missing file is fs.ErrNotExist.
func (s *Store) Read(name string) (string, error) {
	f := s.find(name)
	switch {
	case f == nil:
		return "", failed("read", name, fs.ErrNotExist)
	case f.Folder:
		return "", failed("read", name, errIsFolder)
	case f.Unreadable != "":
		return "", failed("read", name, errors.New(f.Unreadable))
	}
	if f.origin >= 0 {
		s.read[f.origin] = true
	}
	if f.tail != nil {
		f.Data, f.tail = f.Data+string(f.tail), nil
	}
	return f.Data, nil
}
