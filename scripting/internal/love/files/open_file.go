package files

import (
	"bytes"

	"sandbox/scripting/internal/love/core"
)

// An openFile has all its contents in memory, and saves each write at once.
type openFile struct {
	game     *core.Game
	name     string
	contents []byte
	position int
}

func (h *openFile) ExtraBytes() int { return len(h.contents) }

func (h *openFile) load() (err error) {
	h.contents, err = h.game.ReadFile(h.name)
	h.game.M.Charge(len(h.contents))
	return err
}

// put writes at the position, or else at the end.
func (h *openFile) put(added []byte, atEnd bool) error {
	h.game.M.Charge(len(added))
	if atEnd || h.position == len(h.contents) {
		if err := h.game.SaveFile(h.name, added, true); err != nil {
			return err
		}
		h.contents = append(h.contents, added...)
		h.position = len(h.contents)
		return nil
	}
	changed := append(bytes.Clone(h.contents[:h.position]), added...)
	changed = append(changed, h.contents[min(len(changed), len(h.contents)):]...)
	h.game.M.Spend(len(changed) / 16)
	if err := h.game.SaveFile(h.name, changed, false); err != nil {
		return err
	}
	h.contents, h.position = changed, h.position+len(added)
	return nil
}
