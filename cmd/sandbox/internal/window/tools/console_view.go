package tools

import (
	"slices"

	"sandbox/cmd/sandbox/internal/playtest"
)

// drawConsole takes the bottom of an area, and returns its own top.
func (t *Tools) drawConsole(within rect) float32 {
	s, c := &t.sheet, &t.console
	top, inputHeight := float32(int(within.H*0.58)), float32(lineHeight+12)
	area := rect{Y: top, W: within.W, H: within.H - top - inputHeight}
	s.Box(ink.fill(solid), area, 0)
	s.Box(edge.fill(1), rect{Y: top, W: area.W, H: 1}, 0)
	s.spots = append(s.spots, spot{area: area, scroll: func(distance float32) { c.scrolled -= distance }})
	f := s.flowIn(rect{X: padding, Y: top + 6, W: area.W - 2*padding})
	for _, row := range c.rows(t.playtest.Log.Lines, int((area.H-8)/lineHeight), columnsIn(f.width)) {
		f.line(row)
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

// rows returns the part of the log that shows. It wraps no more of it than that takes.
func (c *console) rows(log []playtest.Line, count, columns int) []span {
	const welcome = "Lua. mods.NAME has a mod's globals. Tab completes; Up and Down recall lines; Esc closes."
	count, skipped := max(count, 0), max(int(c.scrolled/lineHeight), 0)
	var rows []span // from the last up
	for i := len(log); i >= 0 && len(rows) < skipped+count; i-- {
		row := plain(dim, welcome)
		if i > 0 {
			row = styled(log[i-1])
		}
		for _, row.text = range slices.Backward(wrapped(row.text+"\n", columns)) {
			rows = append(rows, row)
		}
	}
	furthest := max(len(rows)-count, 0)
	c.scrolled, skipped = min(max(c.scrolled, 0), float32(furthest+1)*lineHeight-1), min(skipped, furthest)
	rows = rows[skipped:min(skipped+count, len(rows))]
	slices.Reverse(rows)
	return rows
}

func styled(line playtest.Line) span {
	switch line.Kind {
	case playtest.Typed:
		return plain(blue, "> "+line.Text)
	case playtest.Result:
		return plain(bright, line.Text)
	case playtest.Failure:
		return plain(red, line.Text)
	default:
		return plain(dim, line.Text)
	}
}
