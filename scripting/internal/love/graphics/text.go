package graphics

import (
	"math"
	"slices"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/numbers"
	"sandbox/scripting/internal/lua/vm"
)

// A text is a Text.
type text struct {
	core.Thing
	font     *font
	passages []passage
	// letters counts the bytes of them all, and runs the pieces that they are laid out in.
	letters, runs int
}

// A passage is what one call has added to a text.
type passage struct {
	spans  []gfx.Span
	limit  float64
	align  gfx.Alignment
	at     geom.Transform
	layout gfx.Layout
}

const bytesPerPassage, bytesPerRun = 200, 56

func (t *text) ExtraBytes() int {
	return bytesPerPassage*len(t.passages) + bytesPerRun*t.runs + t.letters
}

func (t *text) draw(_ *vm.Call, m *module, at geom.Transform) {
	m.M.Spend(t.runs + len(t.passages))
	for i := 0; i < len(t.passages) && m.painter.IsDrawing(); i++ {
		m.painter.Runs(t.font.Font, t.passages[i].layout.Runs, at.After(t.passages[i].at), 1)
	}
}

func (t *text) clear() { t.passages, t.letters, t.runs = nil, 0, 0 }

// add lays out a passage, and returns its number.
func (t *text) add(c *vm.Call, p passage) int {
	p.spans, p.layout = slices.Clone(p.spans), t.font.Font.LayOut(nil, p.spans, p.limit, p.align)
	before := t.ExtraBytes()
	t.passages, t.runs = append(t.passages, p), t.runs+len(p.layout.Runs)
	for _, span := range p.spans {
		t.letters += len(span.Text)
	}
	c.Machine().Charge(t.ExtraBytes() - before)
	return len(t.passages)
}

func (t *text) set(c *vm.Call, p passage) {
	if t.clear(); slices.ContainsFunc(p.spans, func(span gfx.Span) bool { return span.Text != "" }) {
		t.add(c, p)
	}
}

func (m *module) plainPassage(c *vm.Call, at geom.Transform) passage {
	return passage{spans: m.spansArg(c, 2), limit: math.Inf(1), at: at}
}

func (m *module) wrappedPassage(c *vm.Call, at geom.Transform) passage {
	return passage{spans: m.spansArg(c, 2), limit: max(c.Number(3), 0), align: alignmentArg(c, 4), at: at}
}

// sizeArg returns the size of the passage with a number, which is by default the last. A wrong one has none.
func (t *text) sizeArg(c *vm.Call) (width, height float64) {
	number := c.OptInt(2, 0)
	if number <= 0 {
		number = len(t.passages)
	}
	if number == 0 || number > len(t.passages) {
		return 0, 0
	}
	layout := &t.passages[number-1].layout
	return layout.Width, math.Trunc(layout.Height)
}

func (m *module) openTexts() []core.Function {
	m.types.text = core.NewType[*text](m.Game, "Text", "Drawable").Methods([]core.Method[*text]{
		setter("set", func(c *vm.Call, t *text) { t.set(c, m.plainPassage(c, geom.Identity())) }),
		setter("setf", func(c *vm.Call, t *text) { t.set(c, m.wrappedPassage(c, geom.Identity())) }),
		{Name: "add", Call: func(c *vm.Call, t *text) int {
			return core.ReturnNumbers(c, t.add(c, m.plainPassage(c, numbers.PlacementArg(c, 3))))
		}},
		{Name: "addf", Call: func(c *vm.Call, t *text) int {
			return core.ReturnNumbers(c, t.add(c, m.wrappedPassage(c, numbers.PlacementArg(c, 5))))
		}},
		setter("clear", func(_ *vm.Call, t *text) { t.clear() }),
		setter("setFont", func(c *vm.Call, t *text) {
			passages := t.passages
			t.font = core.Arg[*font](c, 2, "Font")
			t.Keep("font", t.font)
			m.M.Spend(t.letters + len(passages))
			t.clear()
			for _, p := range passages {
				t.add(c, p)
			}
		}),
		{Name: "getFont", Call: func(c *vm.Call, t *text) int { return c.Return(t.font.Value()) }},
		{Name: "getWidth", Call: func(c *vm.Call, t *text) int {
			width, _ := t.sizeArg(c)
			return core.ReturnNumbers(c, width)
		}},
		{Name: "getHeight", Call: func(c *vm.Call, t *text) int {
			_, height := t.sizeArg(c)
			return core.ReturnNumbers(c, height)
		}},
		{Name: "getDimensions", Call: func(c *vm.Call, t *text) int {
			width, height := t.sizeArg(c)
			return core.ReturnNumbers(c, width, height)
		}},
	})
	return []core.Function{{Name: "newText", Call: func(c *vm.Call) int {
		t := &text{font: core.Arg[*font](c, 1, "Font")}
		v := m.types.text.New(t)
		if t.Keep("font", t.font); c.Arg(2) != vm.Nil {
			t.set(c, m.plainPassage(c, geom.Identity()))
		}
		return c.Return(v)
	}}}
}
