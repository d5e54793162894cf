package files

import (
	"errors"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A file is LÖVE's File.
type file struct {
	core.Thing
	openFile
	mode string
	// buffering is only reported back.
	buffering  string
	bufferSize int
}

const closed = "c"

func (h *file) Contents() (string, []byte, error) {
	contents, err := h.game.ReadFile(h.name)
	return h.name, contents, err
}

func (h *file) isWriting() bool { return h.mode == "w" || h.mode == "a" }

func (h *file) open(c *vm.Call, i int) (err error) {
	modes := core.Enum{What: "file open mode", Names: []string{closed, "r", "w", "a"}}
	mode := modes.Names[modes.Arg(c, i)]
	if mode == closed {
		return nil
	}
	if mode != "r" {
		err = h.game.SaveFile(h.name, nil, mode == "a")
	}
	if err == nil {
		err = h.load()
	}
	if err == nil {
		if h.mode, h.position = mode, 0; mode == "a" {
			h.position = len(h.contents)
		}
	}
	return err
}

// unread returns what is left to read, which is the whole file if it is not open.
func (h *file) unread() ([]byte, error) {
	switch {
	case h.mode == closed:
		return h.game.ReadFile(h.name)
	case h.isWriting():
		return nil, errors.New("File is not opened for reading.") //nolint:staticcheck // LÖVE's words
	}
	return h.contents[h.position:], nil
}

func (h *file) write(added []byte) error {
	if !h.isWriting() {
		return errors.New("File is not opened for writing.") //nolint:staticcheck // LÖVE's words
	}
	return h.put(added, h.mode == "a")
}

func (f *filesystem) defineFile() {
	f.files = core.NewType[*file](f.Game, "File").Methods(f.fileAccess()).Methods(fileState())
	f.Module("filesystem").Add([]core.Function{{Name: "newFile", Call: func(c *vm.Call) int {
		h := &file{openFile: openFile{game: f.Game, name: c.String(1)}, mode: closed, buffering: "none"}
		if c.Arg(2) != vm.Nil {
			if err := h.open(c, 2); err != nil {
				return failure(c, err)
			}
		}
		return c.Return(f.files.New(h))
	}}})
}

func (f *filesystem) fileAccess() []core.Method[*file] {
	return []core.Method[*file]{
		{Name: "open", Call: func(c *vm.Call, h *file) int {
			if h.mode != closed {
				return c.Return(vm.False)
			}
			return success(c, h.open(c, 2))
		}},
		{Name: "close", Call: func(c *vm.Call, h *file) int {
			wasOpen := h.mode != closed
			h.mode, h.contents, h.position = closed, nil, 0
			return c.Return(vm.Bool(wasOpen))
		}},
		{Name: "read", Call: func(c *vm.Call, h *file) int {
			next, asData := 2, false
			if isString(c.Arg(2)) {
				next, asData = 3, core.WantsData(c, 2)
			}
			contents, err := h.unread()
			if err != nil {
				return failure(c, err)
			}
			if contents = firstBytes(c, next, contents); h.mode != closed {
				h.position += len(contents)
			}
			return f.returnContents(c, h.name, contents, asData)
		}},
		{Name: "lines", Call: func(c *vm.Call, h *file) int {
			_, contents, err := h.Contents()
			f.Check(err)
			return c.Return(f.lineIterator(contents))
		}},
		{Name: "write", Call: func(c *vm.Call, h *file) int { return success(c, h.write(firstBytes(c, 3, core.BytesArg(c, 2)))) }},
		{Name: "flush", Call: func(c *vm.Call, h *file) int { return success(c, h.write(nil)) }},
		{Name: "getSize", Call: func(c *vm.Call, h *file) int {
			_, info := f.look(h.name)
			if info == nil {
				return failure(c, &core.FileError{Name: h.name})
			}
			return c.Return(vm.Number(float64(info.Size())))
		}},
	}
}

func fileState() []core.Method[*file] {
	return []core.Method[*file]{
		{Name: "getFilename", Call: func(c *vm.Call, h *file) int { return c.Return(vm.String(h.name)) }},
		{Name: "getExtension", Call: func(c *vm.Call, h *file) int { return c.Return(vm.String(extensionOf(h.name))) }},
		{Name: "getMode", Call: func(c *vm.Call, h *file) int { return c.Return(vm.String(h.mode)) }},
		{Name: "isOpen", Call: func(c *vm.Call, h *file) int { return c.Return(vm.Bool(h.mode != closed)) }},
		{Name: "isEOF", Call: func(c *vm.Call, h *file) int {
			return c.Return(vm.Bool(!h.isWriting() && h.position == len(h.contents)))
		}},
		{Name: "tell", Call: func(c *vm.Call, h *file) int {
			if h.mode == closed {
				return c.Return(vm.Nil, vm.String("Invalid position."))
			}
			return core.ReturnNumbers(c, h.position)
		}},
		{Name: "seek", Call: func(c *vm.Call, h *file) int {
			possible := h.mode != closed && c.Int(2) >= 0
			if possible {
				h.position = min(c.Int(2), len(h.contents))
			}
			return c.Return(vm.Bool(possible))
		}},
		{Name: "getBuffer", Call: func(c *vm.Call, h *file) int {
			return c.Return(vm.String(h.buffering), vm.Number(float64(h.bufferSize)))
		}},
		{Name: "setBuffer", Call: func(c *vm.Call, h *file) int {
			modes := core.Enum{What: "file buffer mode", Names: []string{"none", "line", "full"}}
			h.buffering, h.bufferSize = modes.Names[modes.Arg(c, 2)], c.OptInt(3, 0)
			return c.Return(vm.True)
		}},
	}
}
