package graphics

import (
	"strconv"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/numbers"
	"sandbox/scripting/internal/lua/vm"
)

// A state is what push("all") saves, beside what the painter has.
type state struct {
	background [4]float64
	pointSize  float64
	filter     filter
	mipmaps    mipmapFilter
	// font is nil for the default one.
	font   *font
	shader *shader
	// canvases is replaced and never changed. Only the first is drawn on, as in LÖVE without a shader.
	canvases   []*texture
	hasStencil bool

	wireframe, writesDepth bool
	depthTest              gfx.Comparison
	cullMode, frontFace    string
}

func defaultState() state {
	return state{
		background: [4]float64{3: 1}, pointSize: 1, filter: filter{gfx.Linear, gfx.Linear, 1},
		mipmaps: mipmapFilter{mode: "linear"}, cullMode: "none", frontFace: "ccw",
	}
}

type pushedState struct {
	state
	all bool
}

// holdState has LÖVE hold the objects that are in use. The suffix tells apart those of a pushed state.
func (m *module) holdState(s *state, suffix string) {
	keep(&m.Held, "font"+suffix, s.font)
	keep(&m.Held, "shader"+suffix, s.shader)
	m.holdCanvases(s.canvases, suffix)
}

func (m *module) holdCanvases(canvases []*texture, suffix string) {
	if len(canvases) == 1 {
		m.Held.Keep("canvas"+suffix, canvases[0])
		return
	}
	m.Held.Drop("canvas" + suffix)
	for _, canvas := range canvases {
		m.Held.Add("canvas"+suffix, canvas)
	}
}

func (m *module) pushSuffix() string { return "_of_push_" + strconv.Itoa(len(m.stack)) }

func (m *module) push(c *vm.Call) {
	const deepest = 128
	all := c.Arg(1) != vm.Nil && nameArg(c, 1, "graphics stack type", "all", "transform") == "all"
	if len(m.stack) == deepest {
		c.Errorf("Maximum stack depth reached (more pushes than pops?)")
	}
	m.Check(m.painter.Push(all))
	if all {
		m.stack = append(m.stack, pushedState{m.state, true})
		m.holdState(&m.state, m.pushSuffix())
	} else {
		m.stack = append(m.stack, pushedState{})
	}
	if t, ok := core.As[*numbers.Transform](c.Arg(2)); ok {
		m.painter.Transform = m.painter.Transform.After(t.Flat())
	}
}

func (m *module) pop(c *vm.Call) {
	if len(m.stack) == 0 {
		c.Errorf("Minimum stack depth reached (more pops than pushes?)")
	}
	m.popLast()
}

func (m *module) popLast() {
	_ = m.painter.Pop() // its stack is as deep as the module's
	last := &m.stack[len(m.stack)-1]
	if last.all {
		m.state, *last = last.state, pushedState{}
		m.holdState(&m.state, "")
		m.holdState(&state{}, m.pushSuffix())
	}
	m.stack = m.stack[:len(m.stack)-1]
}

// unwind undoes what a frame that ended in an error had not put back.
func (m *module) unwind() {
	for len(m.stack) > 0 {
		m.popLast()
	}
	m.painter.Pen, m.shader = m.firstPen, nil
	m.Held.Drop("shader")
	m.drawOn(nil, false)
	m.painter.Unscissor()
}

func (m *module) reset(*vm.Call) {
	p := &m.painter
	m.state, p.Pen = defaultState(), gfx.Pen{Color: gfx.White(), LineWidth: 1, Transform: geom.Identity()}
	m.holdState(&m.state, "")
	p.SetTarget(nil)
	p.Unscissor()
}

func (m *module) transformFunctions() []core.Function {
	p := &m.painter
	flat := func(c *vm.Call) geom.Transform { return core.Arg[*numbers.Transform](c, 1, "Transform").Flat() }
	returnPoint := func(c *vm.Call, at geom.Point) int { return core.ReturnNumbers(c, at.X, at.Y) }
	return []core.Function{
		procedure("push", m.push), procedure("pop", m.pop), procedure("reset", m.reset),
		procedure("origin", func(*vm.Call) { p.Transform = geom.Identity() }),
		procedure("translate", func(c *vm.Call) { p.Transform = p.Transform.Translate(c.Number(1), c.Number(2)) }),
		procedure("rotate", func(c *vm.Call) { p.Transform = p.Transform.Rotate(c.Number(1)) }),
		procedure("scale", func(c *vm.Call) {
			across := c.OptNumber(1, 1)
			p.Transform = p.Transform.Scale(across, c.OptNumber(2, across))
		}),
		procedure("shear", func(c *vm.Call) { p.Transform = p.Transform.Shear(c.Number(1), c.Number(2)) }),
		procedure("applyTransform", func(c *vm.Call) { p.Transform = p.Transform.After(flat(c)) }),
		procedure("replaceTransform", func(c *vm.Call) { p.Transform = flat(c) }),
		{Name: "transformPoint", Call: func(c *vm.Call) int { return returnPoint(c, p.Transform.Apply(pointArg(c, 1))) }},
		{Name: "inverseTransformPoint", Call: func(c *vm.Call) int { return returnPoint(c, p.Transform.Undo(pointArg(c, 1))) }},
		{Name: "getStackDepth", Call: func(c *vm.Call) int { return core.ReturnNumbers(c, len(m.stack)) }},
	}
}

func (m *module) penFunctions() []core.Function {
	p := &m.painter
	return []core.Function{
		procedure("setColor", func(c *vm.Call) { p.Color = colorOf(partsArg(c, 1)) }),
		{Name: "getColor", Call: func(c *vm.Call) int { return returnColor(c, p.Color) }},
		procedure("setBackgroundColor", func(c *vm.Call) { m.background = partsArg(c, 1) }),
		{Name: "getBackgroundColor", Call: func(c *vm.Call) int { return core.ReturnNumbers(c, m.background[:]...) }},
		procedure("setLineWidth", func(c *vm.Call) { p.LineWidth = c.Number(1) }),
		{Name: "getLineWidth", Call: func(c *vm.Call) int { return core.ReturnNumbers(c, p.LineWidth) }},
		procedure("setLineStyle", func(c *vm.Call) { p.RoughLines = nameArg(c, 1, "line style", "rough", "smooth") == "rough" }),
		{Name: "getLineStyle", Call: func(c *vm.Call) int {
			if p.RoughLines {
				return c.Return(vm.String("rough"))
			}
			return c.Return(vm.String("smooth"))
		}},
		procedure("setLineJoin", func(c *vm.Call) {
			p.LineJoin = gfx.LineJoin(choiceArg(c, 1, "line join", "none miter bevel", gfx.LineJoinNames()))
		}),
		{Name: "getLineJoin", Call: func(c *vm.Call) int { return c.Return(vm.String(gfx.LineJoinNames()[p.LineJoin])) }},
		procedure("setPointSize", func(c *vm.Call) { m.pointSize = c.Number(1) }),
		{Name: "getPointSize", Call: func(c *vm.Call) int { return core.ReturnNumbers(c, m.pointSize) }},
		procedure("setDefaultFilter", func(c *vm.Call) { m.filter = filterArgs(c, 1) }),
		{Name: "getDefaultFilter", Call: func(c *vm.Call) int { return m.filter.give(c) }},
		procedure("setDefaultMipmapFilter", func(c *vm.Call) { m.mipmaps = mipmapFilterArgs(c, 1) }),
		{Name: "getDefaultMipmapFilter", Call: func(c *vm.Call) int { return m.mipmaps.give(c) }},
	}
}
