package graphics

import (
	"fmt"

	"sandbox/actors"
	"sandbox/internal/geom"
	"sandbox/internal/gfx"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// A batch is a SpriteBatch. Its field image holds what it draws parts of.
type batch struct {
	actors.Object
	sprites gfx.Batch
	color   gfx.Color
}

func (s *batch) ExtraBytes() int { return s.sprites.Bytes() }

func (s *batch) Identify() lifetime.Identity { return weighed(&s.Object, s.ExtraBytes()) }

func (s *batch) FinishDestroy() {
	s.Object.FinishDestroy()
	s.sprites = gfx.Batch{}
}

// QuadsPerStep is how many sprites or vertices are drawn for each step of the instruction budget.
const QuadsPerStep = 2

func (s *batch) draw(c *vm.Call, b *gfxAPI, at geom.Transform) {
	sheet := b.imageOf(c, s, false)
	b.checkNotTarget(c, sheet)
	b.M.Spend(len(s.sprites.Quads) / QuadsPerStep)
	s.sprites.Draw(b.painter(), sheet, at)
}

// imageOf returns what is in the field image of a batch or a mesh.
func (b *gfxAPI) imageOf(c *vm.Call, owner actors.Entity, mayBeNil bool) gfx.Sheet {
	image := object.InstanceFor(owner).Table.GetString("image")
	sheet := b.sheetOf(image)
	if sheet == nil && (!mayBeNil || image != vm.Nil) {
		c.Errorf("the image of %s must be an image asset, an Image or a Canvas, not %s%s", owner.Base(), object.Describe(image), HintFor(image))
	}
	return sheet
}

func (b *gfxAPI) luaNewBatch(c *vm.Call) int {
	b.sheetArg(c, 1)
	s := &batch{color: gfx.White()}
	v := b.admit(s, b.classes.batch)
	b.setField(s, "image", c.Arg(1))
	return c.Return(v)
}

// spriteArgs reads what gfx.draw takes after the image.
func (b *gfxAPI) spriteArgs(c *vm.Call, s *batch, from int) gfx.Quad {
	part, i := partArgs(c, from, b.imageOf(c, s, false))
	return gfx.Quad{Part: part, At: placeArgs(c, geom.Identity(), i, i+2), Color: s.color}
}

// indexArg returns the index from 0 for an argument that counts from 1.
func indexArg(c *vm.Call, i, count int, what string) int {
	index := c.Int(i)
	if index < 1 || index > count {
		c.ArgError(i, fmt.Sprintf("there is no %s %d among the %d", what, index, count))
	}
	return index - 1
}

func (b *gfxAPI) batchMethods() []method[*batch] {
	count := func(c *vm.Call, s *batch) int { return c.Return(vm.Number(float64(len(s.sprites.Quads)))) }
	return []method[*batch]{
		{"add", func(c *vm.Call, s *batch) int {
			quad := b.spriteArgs(c, s, 2)
			b.M.Charge(gfx.QuadBytes)
			s.sprites.Quads = append(s.sprites.Quads, quad)
			return count(c, s)
		}},
		{"set", func(c *vm.Call, s *batch) int {
			s.sprites.Quads[indexArg(c, 2, len(s.sprites.Quads), "sprite")] = b.spriteArgs(c, s, 3)
			return 0
		}},
		{"set_color", func(c *vm.Call, s *batch) int {
			s.color = colorArgs(c, 2)
			return 0
		}},
		{"clear", func(_ *vm.Call, s *batch) int {
			s.sprites.Clear()
			return 0
		}},
		{"count", count},
	}
}
