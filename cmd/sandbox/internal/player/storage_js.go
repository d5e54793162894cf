package player

import (
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall/js"
	"testing/fstest"
)

// A browserStorage keeps the saves of the game of that name in localStorage, which writes at once and
// either whole or not at all. Each file is an item in base64, and each folder an item that says so.
type browserStorage string

const folderItem = "(folder)"

// key has the format's version. No save's name has a colon, so games on one site stay apart.
func (s browserStorage) key(name string) string { return "sandbox-saves-1:" + string(s) + ":" + name }

// use turns what the browser throws, when storage is full or forbidden, into an error.
func use(do func(storage js.Value)) (err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser's storage is full or switched off (%v)", thrown)
		}
	}()
	// Unlike Value.Get, a call can be recovered from.
	do(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

func (s browserStorage) Open() (fs.FS, error) {
	files := fstest.MapFS{}
	return files, use(func(storage js.Value) {
		for i := range storage.Get("length").Int() {
			key := storage.Call("key", i).String()
			if name, isOurs := strings.CutPrefix(key, s.key("")); isOurs && fs.ValidPath(name) {
				item := storage.Call("getItem", key).String()
				if data, err := base64.StdEncoding.DecodeString(item); err == nil {
					files[name] = &fstest.MapFile{Data: data}
				} else if item == folderItem {
					files[name] = &fstest.MapFile{Mode: fs.ModeDir}
				}
			}
		}
	})
}

func (s browserStorage) set(name, item string) error {
	return use(func(storage js.Value) { storage.Call("setItem", s.key(name), item) })
}

// read takes a missing file for an empty one, since the player may have cleared the storage meanwhile.
func (s browserStorage) read(name string) (string, error) {
	var data []byte
	var damage error
	err := use(func(storage js.Value) {
		if item := storage.Call("getItem", s.key(name)); !item.IsNull() {
			data, damage = base64.StdEncoding.DecodeString(item.String())
		}
	})
	return string(data), errors.Join(err, damage)
}

func (s browserStorage) Write(name, data string) error {
	return s.set(name, base64.StdEncoding.EncodeToString([]byte(data)))
}

func (s browserStorage) Append(name, data string) error {
	start, err := s.read(name)
	if err != nil {
		return err
	}
	return s.Write(name, start+data)
}

func (s browserStorage) MakeFolder(name string) error { return s.set(name, folderItem) }

func (s browserStorage) Remove(name string) error {
	return use(func(storage js.Value) { storage.Call("removeItem", s.key(name)) })
}

func (s browserStorage) Rename(from, to string) error {
	data, err := s.read(from)
	if err == nil {
		err = s.Write(to, data)
	}
	if err != nil {
		return err
	}
	return s.Remove(from)
}
