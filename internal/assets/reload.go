package assets

import (
	"context"
	"slices"
	"strings"
)

// MadeFrom returns the loaded files, other than classes, whose content depends on a file: its own, and each
// map that has it as a tileset or a template.
func (a *Library) MadeFrom(path Path) (files []*File) {
	for loaded := range a.byPath {
		file := a.Find(loaded)
		if file == nil || loaded.Mod != path.Mod || loaded.Kind() == ClassKind {
			continue
		}
		if data, _ := file.Content.(*Data); loaded == path || data != nil && data.Map != nil && slices.Contains(data.Map.Files, path.File) {
			files = append(files, file)
		}
	}
	slices.SortFunc(files, func(a, b *File) int { return strings.Compare(a.Path.File, b.Path.File) })
	return files
}

// Reload reads a file again, with whatever it needs that is not loaded yet, and gives it the new content.
// With an error it keeps the old.
func (a *Library) Reload(file *File) error {
	a.heap.Pin(file.Object)
	defer a.heap.Unpin()
	s := &Source{Path: file.Path, Limits: a.Limits, Context: context.Background(), folders: a.host.Folder}
	err := s.locate()
	var content Content
	if err == nil {
		content, err = s.decode(onlyContent{})
	}
	if err == nil {
		err = a.host.Charge(max(content.Bytes()-file.Bytes(), 0))
	}
	if err != nil {
		return &loadError{path: file.Path, cause: err}
	}
	var refs []Ref
	if needy, ok := content.(Needy); ok {
		refs = needy.Needs()
	}
	if _, err := a.LoadRefs(file.Path.String(), refs); err != nil {
		return err
	}
	file.Content, file.Refs = content, refs
	return nil
}

// onlyContent is the opener of a file that has its object already, and so is only asked to prepare.
type onlyContent struct{ Opener }

func (onlyContent) Prepare(Content) error { return nil }
