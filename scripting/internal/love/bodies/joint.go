package bodies

import (
	"strings"

	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

type joint struct {
	core.Thing
	home  *world
	inner physics.Joint
}

func (j *joint) world() *world { return j.home }

func (j *joint) ExtraBytes() int { return physics.JointBytes }

func (j *joint) destroy() {
	if inner := j.inner; !j.IsDestroyed() {
		j.retire()
		j.home.DestroyJoint(inner)
	}
}

func (j *joint) retire() {
	j.home.m.retire(j, "joints", "joint")
	j.inner = nil
}

// defineJoint makes the type KINDJoint, with the methods of Joint, and the function newKINDJoint.
func defineJoint[J physics.Joint](m *module, kind string, create func(*vm.Call) J) binder[*joint, J] {
	name := kind + "Joint"
	b := binder[*joint, J]{m, core.NewType[*joint](m.Game, name, "Joint"), func(c *vm.Call, j *joint) J {
		inner, ok := j.inner.(J)
		if !ok {
			object.Expected(c, 1, name)
		}
		return inner
	}}
	m.function("new"+name, func(c *vm.Call) int {
		inner := create(c)
		j := &joint{home: bodyOf(inner.GetBodyB()).home, inner: inner}
		// Making the object fails at a limit, and then the joint must not stay without one.
		defer func() {
			if inner.GetUserData() == nil {
				j.home.DestroyJoint(inner)
			}
		}()
		c.Push(b.New(j))
		j.home.Add("joints", j)
		inner.SetUserData(j)
		return 1
	})

	addLifetime(b)
	addUserData(b)
	b.query("getType", func(c *vm.Call, _ J) int { return c.Return(vm.String(strings.ToLower(kind))) })
	b.query("getAnchors", func(c *vm.Call, j J) int { return m.givePoints(c, j.GetAnchorA(), j.GetAnchorB()) })
	b.query("getCollideConnected", func(c *vm.Call, j J) int { return c.Return(vm.Bool(j.IsCollideConnected())) })
	b.query("getReactionForce", func(c *vm.Call, j J) int { return m.givePoints(c, j.GetReactionForce(c.Number(2))) })
	b.query("getReactionTorque", func(c *vm.Call, j J) int { return m.give(c, area, j.GetReactionTorque(c.Number(2))) })
	b.method(func(c *vm.Call, j *joint) int {
		second := bodyOf(j.inner.GetBodyB()).Value()
		if j.inner.GetBodyA() == j.home.ground {
			return c.Return(second, vm.Nil)
		}
		return c.Return(bodyOf(j.inner.GetBodyA()).Value(), second)
	}, "getBodies")
	return b
}

// link checks that two bodies can be joined.
func link(c *vm.Call, a, b *physics.Body) physics.Link {
	assert(c, !a.GetWorld().IsLocked(), "IsLocked() == false")
	assert(c, a != b, "def->bodyA != def->bodyB")
	if a.GetWorld() != b.GetWorld() {
		c.Errorf("The bodies of a joint must be in the same world.")
	}
	return physics.Link{A: a, B: b}
}

// linkArgs reads two bodies, two anchors, that many further numbers and collideConnected. With mayShare,
// one anchor may stand for both. It returns the index of the first argument after the anchors.
func (m *module) linkArgs(c *vm.Call, mayShare bool, numbers int) (l physics.Link, next int) {
	l = link(c, bodyArg(c, 1).inner, bodyArg(c, 2).inner)
	l.AnchorA = m.pointArg(c, 3)
	l.AnchorB, next = l.AnchorA, 5
	if !mayShare || c.Count() >= 6+numbers {
		l.AnchorB, next = m.pointArg(c, 5), 7
	}
	l.Collide = core.OptBoolArg(c, next+numbers, false)
	return l, next
}

func axisArg(c *vm.Call, i int) physics.Vec { return physics.Vec{X: c.Number(i), Y: c.Number(i + 1)} }
