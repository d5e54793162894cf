package tools

import (
	"slices"
	"strings"
	"unicode"

	"sandbox/cmd/sandbox/internal/playtest"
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
	// scrolled is how far the log is from its end.
	scrolled float32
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
			t.playtest.Eval(line)
			t.inspector.outdate()
		}
	case "tab":
		t.Type(t.playtest.Complete(string(c.line[:c.cursor])))
		c.scrolled = 0
	case "escape":
		c.isOpen = false
	case "ctrl+l":
		t.playtest.Log = playtest.Log{}
	case "up":
		c.recall(c.back + 1)
	case "down":
		c.recall(c.back - 1)
	case "pageup":
		c.scrolled += 8 * lineHeight
	case "pagedown":
		c.scrolled -= 8 * lineHeight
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
	c.line, c.cursor, c.back, c.scrolled = nil, 0, 0, 0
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
