package graphics

import (
	"slices"
	"strings"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// mostSamples is the most multisampling that a canvas claims. None is done.
const mostSamples = 4

// stats has what getStats gives. It counts calls and objects, since a run may have no graphics card.
type stats struct {
	inFrame frameStats
	made    []madeObject
}

type frameStats struct{ draws, canvasSwitches, shaderSwitches int }

// A madeObject is a texture or a font that may still exist.
type madeObject struct {
	entity lifetime.Weak[actors.Entity]
	kind   string
	bytes  int
}

func (s *stats) track(o interface {
	core.Object
	vm.Heavy
}) {
	if len(s.made) == cap(s.made) {
		s.forgetTheGone()
		s.made = slices.Grow(s.made, len(s.made))
	}
	s.made = append(s.made, madeObject{lifetime.NewWeak(o.Base().Entity()), o.Base().TypeName(), o.ExtraBytes()})
}

func (s *stats) forgetTheGone() {
	s.made = slices.DeleteFunc(s.made, func(o madeObject) bool {
		_, exists := o.entity.Get()
		return !exists
	})
}

// tableArg returns the table that an argument is, or else a new one.
func (m *module) tableArg(c *vm.Call, i int) *vm.Table {
	if t, ok := vm.AsTable(c.Arg(i)); ok {
		return t
	}
	return m.M.NewTable(0, 8)
}

type namedNumber struct {
	name   string
	number int
}

func (m *module) returnNamed(c *vm.Call, entries []namedNumber) int {
	t := m.tableArg(c, 1)
	for _, entry := range entries {
		m.M.SetString(t, entry.name, vm.Number(float64(entry.number)))
	}
	return c.Return(t.Value())
}

func (m *module) getStats(c *vm.Call) int {
	m.M.Spend(len(m.stats.made))
	m.stats.forgetTheGone()
	counts, bytes, frame := map[string]int{}, 0, m.stats.inFrame
	for _, o := range m.stats.made {
		counts[o.kind], bytes = counts[o.kind]+1, bytes+o.bytes
	}
	return m.returnNamed(c, []namedNumber{
		{"drawcalls", frame.draws}, {"drawcallsbatched", 0}, {"canvasswitches", frame.canvasSwitches}, {"shaderswitches", frame.shaderSwitches},
		{"images", counts["Image"]}, {"canvases", counts["Canvas"]}, {"fonts", counts["Font"]}, {"texturememory", bytes},
	})
}

// flags returns a function that gives a table of what is supported and what is not.
func (m *module) flags(name, supported, unsupported string) core.Function {
	return core.Function{Name: name, Call: func(c *vm.Call) int {
		t := m.tableArg(c, c.Count())
		for key := range strings.FieldsSeq(supported) {
			m.M.SetString(t, key, vm.True)
		}
		for key := range strings.FieldsSeq(unsupported) {
			m.M.SetString(t, key, vm.False)
		}
		return c.Return(t.Value())
	}}
}

func (m *module) addInformation(graphics *core.Members) {
	screen := &m.Game.Game.Screen
	width := func(c *vm.Call) int { return core.ReturnNumbers(c, screen.Area().W) }
	height := func(c *vm.Call) int { return core.ReturnNumbers(c, screen.Area().H) }
	both := func(c *vm.Call) int { return width(c) + height(c) }
	graphics.Add([]core.Function{
		{Name: "getWidth", Call: width}, {Name: "getHeight", Call: height}, {Name: "getDimensions", Call: both},
		{Name: "getPixelWidth", Call: width}, {Name: "getPixelHeight", Call: height}, {Name: "getPixelDimensions", Call: both},
		{Name: "getStats", Call: m.getStats},
		{Name: "getSystemLimits", Call: func(c *vm.Call) int {
			return m.returnNamed(c, []namedNumber{
				{"pointsize", 255}, {"texturesize", m.Options.Limits.ImageSize}, {"multicanvas", mostCanvases}, {"canvasmsaa", mostSamples},
				{"anisotropy", 1}, {"texturelayers", 0}, {"volumetexturesize", 0}, {"cubetexturesize", 0},
			})
		}},
		m.flags("getSupported", "clampzero lighten multicanvasformats glsl3 instancing fullnpot pixelshaderhighp shaderderivatives", ""),
		m.flags("getTextureTypes", "2d", "array cube volume"),
		m.flags("getCanvasFormats", colorFormats+" "+depthFormats, "la8"),
		m.flags("getImageFormats", dataFormats, packedFormats),
	})
	graphics.Answer("getDPIScale", vm.Number(1)).Answer("isActive", vm.True).Answer("isCreated", vm.True).Answer("isGammaCorrect", vm.False).
		Answer("getRendererInfo", vm.String("OpenGL"), vm.String("3.3"), vm.String("Sandbox"), vm.String("Sandbox"))
}
