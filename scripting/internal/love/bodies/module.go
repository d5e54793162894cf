// Package bodies binds love.physics.
//
// Its objects live as they do in LÖVE. A world holds its bodies, fixtures and joints, which do not hold
// it, and a world that is collected destroys them. Callbacks and user data are held from outside, as by
// LÖVE's registry, so any that leads back to its world keeps that world until it is destroyed.
package bodies

import (
	"sandbox/internal/physics"
	"sandbox/lifetime"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

type module struct {
	*core.Game
	functions *core.Members
	// meter is the number of pixels in a metre. It applies to each call as that is made.
	meter float64
	// endedAt is the line of the destroy that is being carried out, if that had to wait.
	endedAt *lifetime.Site

	worlds   *core.Type[*world]
	bodies   *core.Type[*body]
	fixtures *core.Type[*fixture]
	contacts *core.Type[*contact]
	// shapes has the type for each of Box2D's numbers for a kind of shape.
	shapes [4]*core.Type[*shape]
}

// Open defines love.physics.
func Open(g *core.Game) {
	m := &module{Game: g, functions: g.Module("physics"), meter: 30}
	m.function("getMeter", func(c *vm.Call) int { return m.give(c, plain, m.meter) })
	m.function("setMeter", func(c *vm.Call) int {
		meter := c.Number(1)
		if !(meter >= 1) {
			c.Errorf("Physics error: invalid meter")
		}
		m.meter = meter
		return 0
	})
	for _, define := range []func(){
		m.defineWorld, m.defineBody, m.defineFixture, m.defineContact,
		m.defineCircle, m.definePolygon, m.defineEdge, m.defineChain,
		m.defineDistanceJoint, m.defineFrictionJoint, m.defineGearJoint, m.defineMotorJoint, m.defineMouseJoint,
		m.definePrismaticJoint, m.definePulleyJoint, m.defineRevoluteJoint, m.defineRopeJoint, m.defineWeldJoint, m.defineWheelJoint,
	} {
		define()
	}
}

func (m *module) function(name string, call func(*vm.Call) int) {
	m.functions.Add([]core.Function{{Name: name, Call: guarded(call)}})
}

// guarded turns a failed check inside Box2D into a script's error.
func guarded(call func(*vm.Call) int) func(*vm.Call) int {
	return func(c *vm.Call) (results int) {
		if err := physics.Try(func() { results = call(c) }); err != nil {
			c.Errorf("%v", err)
		}
		return results
	}
}

// assert raises the error that LÖVE gives when Box2D finds a condition false.
func assert(c *vm.Call, holds bool, condition string) {
	if !holds {
		c.Errorf("Box2D assertion failed: %s", condition)
	}
}

// A dimension is how many times over a quantity is scaled by the meter.
type dimension uint8

const (
	// plain is for masses, angles, times and ratios.
	plain dimension = iota
	// length is for speeds, forces and impulses too.
	length
	// area is for torques and inertias.
	area
)

func (m *module) scale(d dimension) float64 { return [...]float64{1, m.meter, m.meter * m.meter}[d] }

// arg returns an argument in Box2D's units.
func (m *module) arg(c *vm.Call, i int, d dimension) float64 { return c.Number(i) / m.scale(d) }

func (m *module) pointArg(c *vm.Call, i int) physics.Vec {
	return physics.Vec{X: m.arg(c, i, length), Y: m.arg(c, i+1, length)}
}

// number returns a quantity in the script's units. It has single precision, as in LÖVE, which also hides
// the error of dividing by the meter and multiplying again.
func (m *module) number(d dimension, n float64) vm.Value {
	return vm.Number(float64(float32(n * m.scale(d))))
}

// give pushes results, and returns their count.
func (m *module) give(c *vm.Call, d dimension, numbers ...float64) int {
	for _, n := range numbers {
		c.Push(m.number(d, n))
	}
	return len(numbers)
}

func (m *module) givePoints(c *vm.Call, points ...physics.Vec) int {
	for _, p := range points {
		m.give(c, length, p.X, p.Y)
	}
	return 2 * len(points)
}

// giveMass returns a centre, a mass, and an inertia of that dimension.
func (m *module) giveMass(c *vm.Call, data physics.MassData, inertia dimension) int {
	return m.givePoints(c, data.Center) + m.give(c, plain, data.Mass) + m.give(c, inertia, data.I)
}

func giveList[T core.Object](m *module, c *vm.Call, objects []T) int {
	m.M.Spend(len(objects))
	list := m.M.NewTable(len(objects), 0)
	c.Push(list.Value())
	for i, o := range objects {
		m.M.SetInt(list, i+1, o.Base().Value())
	}
	return 1
}
