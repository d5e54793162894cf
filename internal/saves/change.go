package saves

import (
	"fmt"
	"io/fs"
	"path"
)

// Write replaces a file whole, or makes it. Its folder must exist.
func (s *Store) Write(name, data string) error {
	f, err := s.place(name)
	switch {
	case err != nil:
	case f.Folder:
		err = errIsFolder
	default:
		err = s.makeRoom(int64(len(data)) - f.Size)
	}
	if err != nil {
		return failed("write", name, err)
	}
	// A game may well save the same in every frame.
	if unchanged := data != "" && f.tail == nil && f.Data == data; !unchanged {
		if err := s.backing.Write(f.Name, data); err != nil {
			return failed("write", name, err)
		}
	}
	s.used += int64(len(data)) - f.Size
	s.files[keyOf(name)] = &file{Entry: Entry{Name: f.Name, Size: int64(len(data)), Data: data}, origin: -1}
	return nil
}

// Append adds to the end of a file, or makes it.
func (s *Store) Append(name, data string) error {
	f := s.find(name)
	if f == nil || f.Folder {
		return s.Write(name, data)
	}
	err := s.makeRoom(int64(len(data)))
	if err == nil {
		err = s.backing.Append(f.Name, data)
	}
	if err == nil {
		f.tail, f.Size, s.used = append(f.tail, data...), f.Size+int64(len(data)), s.used+int64(len(data))
	}
	return failed("append to", name, err)
}

// MakeFolder makes a folder, and those on the way to it. It is no error if they exist.
func (s *Store) MakeFolder(name string) error {
	if entry, _ := s.Stat(name); entry.Folder {
		return nil
	}
	if err := CheckName(name); err != nil {
		return failed("make", name, err)
	}
	if err := s.MakeFolder(path.Dir(name)); err != nil {
		return err
	}
	f, err := s.placeNew(name)
	if err == nil {
		err = s.backing.MakeFolder(f.Name)
	}
	if err == nil {
		f.Folder, s.files[keyOf(name)] = true, f
	}
	return failed("make", name, err)
}

// Remove removes a file or an empty folder.
func (s *Store) Remove(name string) error {
	f := s.find(name)
	switch {
	case f == nil:
		return failed("remove", name, fs.ErrNotExist)
	case f.Folder && s.List(name) != nil:
		return failed("remove", name, errNotEmpty)
	}
	if err := s.backing.Remove(f.Name); err != nil {
		return failed("remove", name, err)
	}
	delete(s.files, keyOf(name))
	s.used -= f.Size
	return nil
}

// Rename gives a file a name that is free.
func (s *Store) Rename(from, to string) error {
	f := s.find(from)
	target, err := s.placeNew(to)
	switch {
	case f == nil:
		err = fs.ErrNotExist
	case f.Folder:
		err = errIsFolder
	case err == nil:
		err = s.backing.Rename(f.Name, target.Name)
	}
	if err == nil {
		delete(s.files, keyOf(from))
		f.Name, s.files[keyOf(to)] = target.Name, f
	}
	return failed("rename", from, err)
}

// place returns what has a name, or else an empty file that is not in the store yet.
func (s *Store) place(name string) (*file, error) {
	if f := s.find(name); f != nil {
		return f, nil
	}
	return s.placeNew(name)
}

func (s *Store) placeNew(name string) (*file, error) {
	if err := CheckName(name); err != nil {
		return nil, err
	}
	parent, _ := s.Stat(path.Dir(name))
	switch {
	case s.find(name) != nil:
		return nil, fs.ErrExist
	case !parent.Folder:
		return nil, fmt.Errorf("there is no folder %q", path.Dir(name))
	case len(s.files) >= maxEntries:
		return nil, fmt.Errorf("the saves would be more than %d files", maxEntries)
	}
	return &file{Entry: Entry{Name: path.Join(parent.Name, path.Base(name))}, origin: -1}, nil
}

// makeRoom lets saves that are over their limit already shrink.
func (s *Store) makeRoom(growth int64) error {
	if growth > 0 && growth > s.limit-s.used {
		return fmt.Errorf("%w, which is %d bytes", ErrFull, s.limit)
	}
	return nil
}

// nowhere is the backing of a store that stays in memory.
type nowhere struct{}

func (nowhere) Open() (fs.FS, error)     { return nil, fs.ErrNotExist }
func (nowhere) Write(_, _ string) error  { return nil }
func (nowhere) Append(_, _ string) error { return nil }
func (nowhere) MakeFolder(string) error  { return nil }
func (nowhere) Remove(string) error      { return nil }
func (nowhere) Rename(_, _ string) error { return nil }
