package graphics

import (
	"path"
	"strings"

	"sandbox/internal/gfx"
	shared "sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// captures are the screenshots that wait for a frame. Their pixels are worked out from its commands, so
// that they are the same with a window and without. A run without one records only the frames that are
// wanted, so a request that comes after the screen has been cleared waits for the next frame.
type captures struct {
	// The first ready of those in the list that LÖVE holds are for the present frame.
	waiting, ready int
	// hasBegun is set once the screen has been cleared in this frame.
	hasBegun bool
}

func (m *module) captureScreenshot(c *vm.Call) int {
	if name, isName := vm.AsString(c.Arg(1)); isName {
		encodingNames().Find(c, encodingOf(name))
	} else if _, isFunction := vm.AsFunction(c.Arg(1)); !isFunction {
		if channel, ok := core.As[core.Object](c.Arg(1)); !ok || channel.Base().TypeName() != "Channel" {
			c.TypeError(1, "function, string, or Channel")
		}
	}
	m.captures.waiting++
	m.M.SetInt(m.Held.Table("screenshots"), m.captures.waiting, c.Arg(1))
	m.recordForCaptures()
	return 0
}

func encodingOf(name string) string { return strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")) }

func (m *module) recordForCaptures() {
	if m.captures.waiting == 0 || m.captures.hasBegun {
		return
	}
	if m.captures.ready = m.captures.waiting; m.painter.Frame() == nil {
		m.painter.Attach(&gfx.Frame{}, m.Game.Game.Screen.Area())
	}
}

func (m *module) deliverCaptures(c *vm.Call) {
	ready, frame := m.captures.ready, m.painter.Frame()
	if ready == 0 || frame == nil {
		return
	}
	requests, later := m.Held.Table("screenshots"), m.M.NewTable(0, 0)
	c.Push(requests.Value()) // which holds them while they are called
	for i := ready + 1; i <= m.captures.waiting; i++ {
		m.M.SetInt(later, i-ready, requests.GetInt(i))
	}
	m.Held.KeepValue("screenshots", later.Value())
	m.captures = captures{waiting: m.captures.waiting - ready, hasBegun: true}
	if frame.RenderCost() > gfx.MostToRead {
		c.Errorf("too much is drawn in this frame to take a screenshot of it")
	}
	picture := frame.Render()
	for i := 1; i <= ready; i++ {
		m.M.Spend(len(picture.Pixels) / shared.PixelsPerStep)
		request := requests.GetInt(i)
		if name, isName := vm.AsString(request); isName {
			m.Check(m.SaveFile(name, encode(picture, encodingOf(name)), false))
		} else if _, isFunction := vm.AsFunction(request); isFunction {
			m.M.Call(request, m.wrapPixels(gfx.PixelsOf(picture)))
		} else {
			m.M.Call(m.M.Metatable(request).GetString("push"), request, m.wrapPixels(gfx.PixelsOf(picture)))
		}
	}
}
