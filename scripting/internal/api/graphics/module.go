package graphics

import (
	"sandbox/actors"
	"sandbox/internal/gfx"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

type classes struct{ image, canvas, font, batch, mesh *object.Class }

// Module is what require("sandbox.graphics") gives.
func Module(rt *object.Runtime) vm.Value {
	b := object.Shared[gfxAPI](rt)
	b.classes = classes{
		image: defineClass(b, "Image", b.imageMethods()), canvas: defineClass(b, "Canvas", b.canvasMethods()),
		font: defineClass(b, "Font", b.fontMethods()), batch: defineClass(b, "SpriteBatch", b.batchMethods()),
		mesh: defineClass(b, "Mesh", b.meshMethods()),
	}
	return rt.NewFunctions([]object.Function{
		{Name: "new_image", Call: b.luaNewImage}, {Name: "new_canvas", Call: b.luaNewCanvas},
		{Name: "new_font", Call: b.luaNewFont}, {Name: "new_image_font", Call: b.luaNewImageFont},
		{Name: "new_batch", Call: b.luaNewBatch}, {Name: "new_mesh", Call: b.luaNewMesh},
	}).Value()
}

// A method is a function of one of the module's classes, whose objects are Ts.
type method[T actors.Entity] struct {
	name string
	call func(c *vm.Call, self T) int
}

func defineClass[T actors.Entity](b *gfxAPI, name string, methods []method[T]) *object.Class {
	class := b.NewEngineClass(name, actors.KindObject, b.Classes.Object)
	for _, m := range methods {
		b.DefineMethods(class, []object.Method{{Name: m.name, Needs: object.Live, Call: func(c *vm.Call, o *object.Instance) int {
			self, ok := o.Entity.(T)
			if !ok {
				c.Errorf(`a %s is made by a function of require("sandbox.graphics"), not by new`, name)
			}
			return m.call(c, self)
		}}})
	}
	return class
}

// admit makes an object of one of the module's classes. Its weight must have been charged.
func (b *gfxAPI) admit(entity actors.Entity, class *object.Class) vm.Value {
	b.M.Spend(object.CallCost)
	b.Prepare(entity, class, nil)
	b.Game.Stage.Admit(entity, nil)
	return object.ValueOf(entity)
}

func (b *gfxAPI) setField(entity actors.Entity, name string, value vm.Value) {
	b.M.SetString(object.InstanceFor(entity).Table, name, value)
}

// weighed adds what an object keeps outside the Lua heap to its identity.
func weighed(o *actors.Object, bytes int) lifetime.Identity {
	identity := o.Identify()
	identity.Bytes += bytes
	return identity
}

func valueOfHolder(holder gfx.Owner) vm.Value {
	if entity, ok := holder.(actors.Entity); ok {
		return object.ValueOf(entity)
	}
	return vm.Nil
}

func (b *gfxAPI) checkLive(o *object.Instance, action string) {
	if !o.Object.IsLive() {
		b.FailDead(o, action, "")
	}
}

// payloadArg returns an argument that must be a live object that is a T.
func payloadArg[T actors.Entity](b *gfxAPI, c *vm.Call, i int, what string) (self T) {
	o, ok := object.InstanceOf(c.Arg(i)), false
	if o != nil {
		self, ok = o.Entity.(T)
	}
	if !ok {
		expectedAsset(c, i, what)
	}
	b.checkLive(o, "use")
	return self
}

// expectedAsset is [object.Expected] with a hint for what only names an asset.
func expectedAsset(c *vm.Call, i int, what string) {
	if hint := HintFor(c.Arg(i)); hint != "" {
		c.ArgError(i, what+" expected, got "+object.Describe(c.Arg(i))+hint)
	}
	object.Expected(c, i, what)
}

// HintFor says what to do about a value that names an asset and is not one. It is empty for any other.
func HintFor(v vm.Value) string {
	if ref, ok := object.PayloadOf[object.HardRef](v); ok {
		return "; assets.hard loads only among a class's defaults, as in Actor:extend(\"Hero\", { image = assets.hard(path) }). " +
			"Elsewhere use assets.soft(\"" + ref.Path.String() + "\"):load()"
	}
	if _, isPath := vm.AsString(v); isPath {
		return "; load the file first, with assets.soft(path):load()"
	}
	if object.Describe(v) == "soft reference" {
		return "; call its load() first"
	}
	return ""
}

// inUse holds the fonts and canvases that the painter is using, for as long as a callback runs.
type inUse struct {
	lifetime.Header
	painter *gfx.Painter
}

func (u *inUse) Trace(t *lifetime.Tracer) {
	for holder := range u.painter.Held() {
		if !holder.Lifetime().WasCollected() {
			t.Hold(holder, 0)
		}
	}
}

func (*inUse) Describe(int) lifetime.Reference { return lifetime.Reference{Via: lifetime.ViaStack} }

func (*inUse) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "gfx"}
}

// noteInUse tells the collector that the painter has a new font or canvas.
func (b *gfxAPI) noteInUse() {
	if b.inUse == nil {
		b.inUse = &inUse{painter: b.painter()}
		b.Heap.AddStack(b.inUse)
	}
	for holder := range b.painter().Held() {
		b.Heap.Barrier(holder)
	}
}

// keepInUse holds the painter's font and canvas until a call returns, for a call that sets them aside.
func (b *gfxAPI) keepInUse(c *vm.Call) {
	p := b.painter()
	if p.Font != nil {
		c.Push(valueOfHolder(p.Font.Holder))
	}
	if p.Target() != nil {
		c.Push(valueOfHolder(p.Target().Holder))
	}
}
