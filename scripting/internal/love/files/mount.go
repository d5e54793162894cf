package files

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// maxMounts bounds the places that each look-up goes through.
const maxMounts = 256

func (f *filesystem) mountFunctions() []core.Function {
	return []core.Function{
		{Name: "mount", Call: f.mount},
		{Name: "unmount", Call: func(c *vm.Call) int {
			name := ""
			if data, ok := core.As[*FileData](c.Arg(1)); ok {
				name = data.name
			} else {
				name = c.String(1)
			}
			i := f.placeOf(name)
			if i >= 0 {
				f.tree.mounts = slices.Delete(f.tree.mounts, i, i+1)
				f.M.SetString(f.Held.Table("mounted"), name, vm.Nil)
			}
			return c.Return(vm.Bool(i >= 0))
		}},
	}
}

func mountName(archive string) string { return dataFolder + "/" + archive }

// placeOf returns the index of an archive among the mounts, or -1.
func (f *filesystem) placeOf(archive string) int {
	return slices.IndexFunc(f.tree.mounts, func(m mount) bool { return m.name == mountName(archive) })
}

// mount adds a zip archive, from a file or a Data, or a folder among the saves.
func (f *filesystem) mount(c *vm.Call) int {
	var name string
	var archive []byte
	var files fs.FS
	next := 2
	if data, isData := core.As[core.Data](c.Arg(1)); isData {
		if fileData, named := data.(*FileData); named && !isString(c.Arg(3)) {
			name = fileData.name
		} else {
			name, next = c.String(2), 3
		}
		archive = data.Bytes()
	} else if name = c.String(1); f.isSavedFolder(name) {
		folder, _ := core.CleanPath(name)
		files, _ = fs.Sub(savedFiles{f.Saves}, folder) // the name is a valid one
	} else {
		archive, _ = f.ReadFile(name) // a missing file is no archive either
	}
	at, ok := core.CleanPath(c.String(next))
	if f.placeOf(name) >= 0 {
		return c.Return(vm.True) // and it stays where it is, as in LÖVE
	}
	if files == nil {
		reader, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
		files, ok = reader, ok && err == nil
	}
	if !ok || len(f.tree.mounts) == maxMounts {
		return c.Return(vm.False)
	}
	// The archive is kept as a Data too, so that its memory is counted.
	f.M.SetString(f.Held.Table("mounted"), name, f.fileDatas.New(&FileData{name: name, bytes: archive}))
	place := 0
	if vm.Truthy(c.Arg(next + 1)) {
		place = len(f.tree.mounts)
	}
	f.tree.mounts = slices.Insert(f.tree.mounts, place, mount{mountName(name), at, files})
	return c.Return(vm.True)
}

func isString(v vm.Value) bool {
	_, ok := vm.AsString(v)
	return ok
}

func (f *filesystem) isSavedFolder(name string) bool {
	m, info := f.look(name)
	return info != nil && info.IsDir() && m.name == savesMount
}
