package tools

import (
	"slices"
	"strings"
	"unicode"

	"sandbox/cmd/sandbox/internal/window/session"
)

// A console is a line being typed, and those typed before.
type console struct {
	isOpen bool
	line   []rune
	cursor int
	// back counts the entries between the line shown and the draft, which was being typed.
	history []string
	back    int
	draft   string
	pane    pane
}

// IsTyping reports whether the console has the keyboard.
func (t *Tools) IsTyping() bool { return t.console.isOpen }

// Type gives the console text, if it is open.
func (t *Tools) Type(text string) {
	if c := &t.console; c.isOpen {
		typed := []rune(strings.ReplaceAll(text, "`", "")) // the console's key, and no part of Lua
		c.line = slices.Insert(c.line, c.cursor, typed...)
		c.cursor += len(typed)
	}
}

func (t *Tools) pressInConsole(key string, control bool) {
	c := &t.console
	if control {
		key = "ctrl+" + key
	}
	switch key {
	case "return", "kpenter":
		if line := c.take(); line != "" {
			t.session.Eval(line)
			t.inspector.outdate()
		}
	case "escape":
		c.isOpen = false
	case "ctrl+l":
		t.session.Log = session.Log{}
	case "up":
		c.recall(c.back + 1)
	case "down":
		c.recall(c.back - 1)
	case "pageup":
		c.pane.scrollBy(-8 * lineHeight)
	case "pagedown":
		c.pane.scrollBy(8 * lineHeight)
	default:
		c.edit(key)
	}
}

func (c *console) edit(key string) {
	before, after := max(c.cursor-1, 0), min(c.cursor+1, len(c.line))
	switch key {
	case "left":
		c.cursor = before
	case "right":
		c.cursor = after
	case "home", "ctrl+a":
		c.cursor = 0
	case "end", "ctrl+e":
		c.cursor = len(c.line)
	case "backspace":
		c.erase(before, c.cursor)
	case "delete":
		c.erase(c.cursor, after)
	case "ctrl+u":
		c.erase(0, c.cursor)
	case "ctrl+w", "ctrl+backspace":
		for before > 0 && (unicode.IsLetter(c.line[before-1]) || unicode.IsDigit(c.line[before-1])) {
			before--
		}
		c.erase(before, c.cursor)
	}
}

func (c *console) erase(from, to int) { c.line, c.cursor = slices.Delete(c.line, from, to), from }

// take empties the line into the history.
func (c *console) take() string {
	line := strings.TrimSpace(string(c.line))
	if line != "" {
		c.history = slices.Compact(append(c.history, line))
	}
	c.line, c.cursor, c.back, c.pane.offset = nil, 0, 0, c.pane.most
	return line
}

func (c *console) recall(back int) {
	if back < 0 || back > len(c.history) {
		return
	}
	if c.back == 0 {
		c.draft = string(c.line)
	}
	text := c.draft
	if c.back = back; back > 0 {
		text = c.history[len(c.history)-back]
	}
	c.line = []rune(text)
	c.cursor = len(c.line)
}

// drawConsole takes the bottom of an area, and returns its own top.
func (t *Tools) drawConsole(within rect) float32 {
	s, c := &t.sheet, &t.console
	top, inputHeight := float32(int(within.H*0.58)), float32(lineHeight+12)
	area := rect{Y: top, W: within.W, H: within.H - top - inputHeight}
	s.Box(ink.fill(0.97), area, 0)
	s.Box(edge.fill(1), rect{Y: top, W: area.W, H: 1}, 0)
	atEnd := c.pane.offset >= c.pane.most
	s.scrolled(area, &c.pane, func(f *flow) {
		f.paragraph(plain(dim, "Lua. mods.NAME has a mod's globals. Up and Down recall lines; Esc closes."))
		for _, line := range t.session.Log.Lines {
			f.paragraph(styled(line))
		}
	})
	if atEnd {
		c.pane.offset = c.pane.most
	}

	input := rect{Y: area.Bottom(), W: area.W, H: inputHeight}
	s.Box(raised.fill(1), input, 0)
	s.onClick(input, nil)
	first := min(max(c.cursor+4-columnsIn(input.W-2*padding), 0), c.cursor)
	at := point{X: padding, Y: input.Y + 6}
	s.write(at, input.W-2*padding, strong(blue, "> "), plain(bright, string(c.line[first:])))
	s.Box(bright.fill(1), rect{X: at.X + float32(c.cursor-first+2)*columnWidth, Y: at.Y + 1, W: 1, H: lineHeight - 2}, 0)
	return top
}

func styled(line session.Line) span {
	switch line.Kind {
	case session.Typed:
		return plain(blue, "> "+line.Text)
	case session.Result:
		return plain(bright, line.Text)
	case session.Failure:
		return plain(red, line.Text)
	default:
		return plain(dim, line.Text+" ")
	}
}
