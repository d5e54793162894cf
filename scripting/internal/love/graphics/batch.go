package graphics

import (
	"math"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	shared "sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/numbers"
	"sandbox/scripting/internal/lua/vm"
)

// A batch is a SpriteBatch.
type batch struct {
	core.Thing
	sprites gfx.Batch
	texture *texture
	// size is how many sprites LÖVE would have room for. It doubles when they are full.
	size     int
	color    gfx.Color
	hasColor bool
}

func (b *batch) ExtraBytes() int { return b.sprites.Bytes() }

func (b *batch) draw(c *vm.Call, m *module, at geom.Transform) {
	m.M.Spend(len(b.sprites.Quads) / shared.QuadsPerStep)
	b.sprites.Draw(&m.painter, m.sheetOf(c, b.texture), at)
}

func (m *module) openBatches() []core.Function {
	m.types.batch = core.NewType[*batch](m.Game, "SpriteBatch", "Drawable").Methods([]core.Method[*batch]{
		{Name: "add", Call: func(c *vm.Call, b *batch) int { return core.ReturnNumbers(c, b.add(c, b.spriteArgs(c, 2))) }},
		setter("set", setSprite),
		setter("clear", func(_ *vm.Call, b *batch) { b.sprites.Clear() }),
		getter("getCount", func(b *batch) int { return len(b.sprites.Quads) }),
		getter("getBufferSize", func(b *batch) int { return b.size }),
		setter("setColor", func(c *vm.Call, b *batch) {
			if b.color, b.hasColor = gfx.White(), c.Count() > 1; b.hasColor {
				parts := partsArg(c, 2)
				for i := range parts {
					parts[i] = inSteps(parts[i], 255)
				}
				b.color = colorOf(parts)
			}
		}),
		{Name: "getColor", Call: func(c *vm.Call, b *batch) int {
			if !b.hasColor {
				return 0
			}
			return returnColor(c, b.color)
		}},
		setter("setTexture", func(c *vm.Call, b *batch) { b.setTexture(c, core.Arg[*texture](c, 2, "Texture")) }),
		{Name: "getTexture", Call: func(c *vm.Call, b *batch) int { return c.Return(b.texture.Value()) }},
		setter("setDrawRange", func(c *vm.Call, b *batch) { b.sprites.Range = rangeArgs(c) }),
		{Name: "getDrawRange", Call: func(c *vm.Call, b *batch) int { return returnRange(c, b.sprites.Range) }},
		setter("attachAttribute", func(c *vm.Call, b *batch) {
			source := core.Arg[*mesh](c, 3, "Mesh")
			source.attributeNamed(c, c.String(2))
			b.Keep("attribute "+c.String(2), source) // for a shader to read
		}),
	})
	m.types.batch.Ignore("it only helps a graphics card", "flush").Refuse(onlyFlatTextures, "addLayer", "setLayer")
	return []core.Function{{Name: "newSpriteBatch", Call: func(c *vm.Call) int {
		b := &batch{texture: core.Arg[*texture](c, 1, "Texture"), size: c.OptInt(2, 1000), color: gfx.White()}
		if usageArg(c, 3); b.size <= 0 {
			c.Errorf("Invalid SpriteBatch size.")
		}
		v := m.types.batch.New(b)
		b.Keep("texture", b.texture)
		return c.Return(v)
	}}}
}

// inSteps brings a number within 0 to 1, and rounds it down as LÖVE does to store it in a vertex.
func inSteps(x, steps float64) float64 { return math.Floor(geom.Unit(x)*steps) / steps }

func rangeArgs(c *vm.Call) gfx.Range {
	if c.Arg(2) == vm.Nil {
		return gfx.Range{}
	}
	r := gfx.Range{First: c.Int(2) - 1, Count: c.Int(3)}
	if r.First < 0 || r.Count <= 0 {
		c.Errorf("Invalid draw range.")
	}
	return r
}

func returnRange(c *vm.Call, r gfx.Range) int {
	if r.Count == 0 {
		return 0
	}
	return core.ReturnNumbers(c, r.First+1, r.Count)
}

func (b *batch) spriteArgs(c *vm.Call, i int) gfx.Quad {
	area := b.texture.whole()
	if q := optQuadArg(c, i); q != nil {
		area, i = q.quadArea, i+1
	}
	part, at := area.on(b.texture, numbers.PlacementArg(c, i))
	return gfx.Quad{Part: part, At: at, Color: b.color}
}

func (b *batch) add(c *vm.Call, sprite gfx.Quad) (count int) {
	c.Machine().Charge(gfx.QuadBytes)
	if len(b.sprites.Quads) >= b.size {
		b.size *= 2
	}
	b.sprites.Quads = append(b.sprites.Quads, sprite)
	return len(b.sprites.Quads)
}

// setSprite adds for the index 0, as in LÖVE. There, a sprite that is set past the last does not show.
func setSprite(c *vm.Call, b *batch) {
	switch index, sprite := c.Int(2), b.spriteArgs(c, 3); {
	case index < 0 || index > b.size:
		c.Errorf("Invalid sprite index: %d", index)
	case index == 0:
		b.add(c, sprite)
	case index <= len(b.sprites.Quads):
		b.sprites.Quads[index-1] = sprite
	}
}

// setTexture keeps each sprite's size, and its share of the texture.
func (b *batch) setTexture(c *vm.Call, t *texture) {
	if old := b.texture.pixelSize(); old != t.pixelSize() {
		c.Machine().Spend(len(b.sprites.Quads))
		for i := range b.sprites.Quads {
			sprite := &b.sprites.Quads[i]
			sprite.Part, sprite.At = (&quadArea{sprite.Part, old}).on(t, sprite.At)
		}
	}
	b.texture = t
	b.Keep("texture", t)
}
