package files

import (
	"path"
	"strings"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A FileData is the contents of a file, with its name.
type FileData struct {
	core.Thing
	name  string
	bytes []byte
}

// Bytes returns the contents.
func (d *FileData) Bytes() []byte { return d.bytes }

// ExtraBytes returns the size of the contents.
func (d *FileData) ExtraBytes() int { return len(d.bytes) + len(d.name) }

// Contents returns the name and the contents.
func (d *FileData) Contents() (string, []byte, error) { return d.name, d.bytes, nil }

func extensionOf(name string) string { return strings.TrimPrefix(path.Ext(name), ".") }

func (f *filesystem) defineFileData() {
	f.fileDatas = core.AddDataMethods(core.NewType[*FileData](f.Game, "FileData", "Data")).Methods([]core.Method[*FileData]{
		{Name: "getFilename", Call: func(c *vm.Call, d *FileData) int { return c.Return(vm.String(d.name)) }},
		{Name: "getExtension", Call: func(c *vm.Call, d *FileData) int { return c.Return(vm.String(extensionOf(d.name))) }},
		{Name: "clone", Call: func(c *vm.Call, d *FileData) int { return c.Return(f.NewFileData(d.name, d.bytes)) }},
	})
	f.NewFileData = func(name string, bytes []byte) vm.Value { return f.fileDatas.New(&FileData{name: name, bytes: bytes}) }
	f.Module("filesystem").Add([]core.Function{{Name: "newFileData", Call: func(c *vm.Call) int {
		if c.Count() > 1 {
			return c.Return(f.NewFileData(c.String(2), append([]byte(nil), core.BytesArg(c, 1)...)))
		}
		if name, isName := vm.AsString(c.Arg(1)); isName {
			contents, err := f.ReadFile(name)
			if err != nil {
				return failure(c, err)
			}
			return c.Return(f.NewFileData(name, contents))
		}
		return c.Return(f.NewFileData(f.FileArg(c, 1)))
	}}})
}
