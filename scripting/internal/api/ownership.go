package api

import (
	"fmt"
	"maps"
	"slices"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// ownership binds take_ownership and gc.expect_collected. It holds neither owners nor what they own,
// and forgets those that are collected.
type ownership struct {
	lifetime.Header
	rt *object.Runtime
	// owned lists what each object has taken, in order, and owners gives the last to take each thing.
	owned  map[*actors.Object][]lifetime.Node
	owners map[lifetime.Node]*actors.Object
}

// DefineOwnership adds the calls by which plain Lua values are checked as actors are.
func DefineOwnership(rt *object.Runtime) {
	b := &ownership{rt: rt}
	rt.OfferMethods(rt.Classes.Object, []object.Method{{Name: "take_ownership", Needs: object.Live, Call: b.luaTake}})
	gc, _ := vm.AsTable(rt.Globals.GetString("gc"))
	rt.AddFunctions(gc, []object.Function{{Name: "expect_collected", Call: b.luaExpect}})
}

// collectableArg returns the node of an argument that the collector can free.
func collectableArg(c *vm.Call, i int) lifetime.Node {
	if o := object.InstanceOf(c.Arg(i)); o != nil {
		if o.Class.Kind == actors.KindGame {
			c.ArgError(i, "game lasts for the whole run")
		}
		return o.Entity
	}
	node := vm.NodeOf(c.Arg(i))
	if node == nil {
		object.Expected(c, i, "table, function or object")
	}
	return node
}

// recordBytes is about what the engine keeps for one expectation or one thing owned.
const recordBytes = 256

func (b *ownership) luaExpect(c *vm.Call) int {
	// The name is only for the report, and is kept where no limit counts it.
	node, name := collectableArg(c, 1), fmt.Sprintf("%.200s", c.OptString(2, ""))
	b.rt.M.Spend(object.CallCost)
	b.rt.M.Charge(recordBytes + len(name))
	b.expect(node, name, b.rt.M.Here())
	return 0
}

func (b *ownership) expect(node lifetime.Node, name string, site *lifetime.Site) {
	b.rt.Heap.Expect(node, name, site, b.rt.Game.Stage.Frame)
}

func (b *ownership) luaTake(c *vm.Call, owner *object.Instance) int {
	node := collectableArg(c, 2)
	if o := object.InstanceOf(c.Arg(2)); o != nil {
		switch o.Class.Kind {
		case actors.KindSubsystem, actors.KindAsset:
			c.ArgError(2, "a subsystem or an asset cannot be destroyed, so it cannot be owned")
		case actors.KindLevel:
			if level := o.Entity.(*world.Level); level.IsLive() && level.World().Level() == level {
				c.ArgError(2, "a world's first level cannot be unloaded; take ownership of the world")
			}
		default:
		}
	}
	if b.owners == nil {
		b.owned, b.owners = map[*actors.Object][]lifetime.Node{}, map[lifetime.Node]*actors.Object{}
		b.rt.Heap.AddRoot(b)
		b.rt.Game.Stage.OnWatchedDeath(b.ownerDied)
	}
	if b.owners[node] != owner.Object {
		b.rt.M.Charge(recordBytes)
		b.owners[node], b.owned[owner.Object] = owner.Object, append(b.owned[owner.Object], node)
		owner.Object.WatchDeath()
	}
	return c.Return(c.Arg(2))
}

func (b *ownership) ownerDied(owner *actors.Object) {
	for _, node := range b.owned[owner] {
		if b.owners[node] != owner {
			continue // another has taken it since
		}
		delete(b.owners, node)
		if entity, isObject := node.(actors.Entity); isObject {
			b.rt.Game.Stage.AfterDeaths(func() { end(entity) })
		} else {
			b.expect(node, "", owner.Death().Site)
		}
	}
	delete(b.owned, owner)
}

func end(entity actors.Entity) {
	if !entity.Base().IsLive() {
		return
	}
	switch entity := entity.(type) {
	case *world.World:
		entity.Teardown()
	case *world.Level:
		_ = entity.Unload() // only a world's first level refuses, and that cannot be owned
	default:
		actors.Destroy(entity)
	}
}

func (b *ownership) Trace(t *lifetime.Tracer)      { t.ClearLater(b) }
func (*ownership) Describe(int) lifetime.Reference { return lifetime.Reference{Via: lifetime.ViaWeak} }
func (*ownership) Identify() lifetime.Identity     { return lifetime.Identity{Kind: lifetime.KindInternal} }
func (*ownership) Weakness() uint8                 { return 1 }

func (b *ownership) ClearWeak(gone func(lifetime.Node) bool) {
	maps.DeleteFunc(b.owners, func(n lifetime.Node, owner *actors.Object) bool { return gone(n) || gone(owner.Entity()) })
	listed := map[lifetime.Node]bool{}
	for owner, nodes := range b.owned {
		nodes = slices.DeleteFunc(nodes, func(n lifetime.Node) bool {
			if b.owners[n] != owner || listed[n] {
				return true
			}
			listed[n] = true
			return false
		})
		if b.owned[owner] = nodes; len(nodes) == 0 {
			delete(b.owned, owner)
		}
	}
}
