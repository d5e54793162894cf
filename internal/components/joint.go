package components

import (
	"cmp"
	"math"

	"sandbox/actors"
	"sandbox/internal/geom"
	"sandbox/internal/physics"
)

// A JointType says how a joint lets its bodies move.
type JointType uint8

// The types, in the order of [JointTypeNames].
const (
	Hinge JointType = iota
	Weld
	Rod
	Rope
	Slider
	Wheel
)

// JointTypeNames returns the name of each type of joint.
func JointTypeNames() []string { return []string{"hinge", "weld", "rod", "rope", "slider", "wheel"} }

// A Joint ties its actor's rigid body to that of another actor, or to the world. It takes hold in the
// first step in which they have bodies, where they are then.
type Joint struct {
	Layout
	Tuning
	// BreakForce, if above 0, is the most that it bears.
	BreakForce float64

	member
	// other is nil for the world. The joint does not hold it.
	other *actors.Actor
	// isBroken is set once it has broken or the other actor has died.
	isBroken bool
	joint    physics.Joint
	// madeFrom and tunedTo are the settings that the solver's joint has.
	madeFrom Layout
	tunedTo  Tuning
	// firstLength is how far apart the anchors were, in metres, when it took hold.
	firstLength float64
}

// A Layout is the settings of a joint that make it take hold again when they change.
type Layout struct {
	Type JointType
	// Anchor is on the joint's own actor, and turns with it. A rod or a rope goes from there to OtherAnchor,
	// which is on the other actor, or else in the world.
	Anchor, OtherAnchor geom.Point
	// Axis is the direction in which a slider or a wheel's spring moves.
	Axis geom.Point
	// Collide has the two bodies go on colliding.
	Collide bool
}

// A Tuning is the settings of a joint that can change while it holds.
type Tuning struct {
	// Length is that of a rod or a rope. With 0 it is the distance when the joint takes hold.
	Length float64
	// Spring is how many times a second a rod, a weld or a wheel swings; 0 is rigid. Damping is from 0 to 1.
	Spring, Damping float64
	// Lower and Upper limit a hinge's angle or a slider's distance. They may be infinite.
	Lower, Upper float64
	// With HasMotor, a hinge, a slider or a wheel is driven at MotorSpeed, by at most MotorForce.
	HasMotor               bool
	MotorSpeed, MotorForce float64
}

// Join puts the joint in its actor's scene.
func (j *Joint) Join(c *actors.Component) { j.enter(c).joints.add(j) }

// Leave takes the joint out of its scene.
func (j *Joint) Leave(bool) {
	j.release()
	j.system.joints.remove(j)
}

// Bytes returns the joint's weight.
func (j *Joint) Bytes() int { return 300 + physics.JointBytes }

// SetOther chooses the other actor, or with nil the world. A joint that has broken takes hold again only
// when it is given an actor.
func (j *Joint) SetOther(other *actors.Actor) {
	if other != j.other {
		j.release()
	}
	j.other, j.isBroken = other, j.isBroken && other == nil
}

// IsAttached reports whether the joint holds.
func (j *Joint) IsAttached() bool { return j.joint != nil }

func (j *Joint) release() {
	if j.joint != nil {
		j.joint.GetBodyA().GetWorld().DestroyJoint(j.joint)
		j.joint = nil
	}
}

func (j *Joint) push(sim *simulation) {
	if j.other != nil && !j.other.IsLive() {
		j.other, j.isBroken = nil, true
	}
	if j.isBroken || j.Layout != j.madeFrom {
		j.release()
	}
	if j.joint == nil {
		if link, ok := j.link(sim); ok {
			j.attach(link)
		}
	} else if j.Tuning != j.tunedTo {
		j.tune()
	}
}

// link returns the two bodies, the other's first, so that a positive speed turns the joint's own clockwise.
func (j *Joint) link(sim *simulation) (link physics.Link, ok bool) {
	own := j.system.bodyOf[j.actor]
	if j.isBroken || own == nil || own.body == nil || j.other == j.actor {
		return link, false
	}
	link = physics.Link{A: sim.ground, B: own.body, Collide: j.Collide}
	if j.other != nil {
		other := j.system.bodyOf[j.other]
		if other == nil || other.body == nil {
			return link, false
		}
		link.A = other.body
	}
	link.AnchorB = link.B.GetWorldPoint(toMeters(j.Anchor))
	if link.AnchorA = link.AnchorB; j.Type == Rod || j.Type == Rope {
		link.AnchorA = link.A.GetWorldPoint(toMeters(j.OtherAnchor))
	}
	return link, true
}

func (j *Joint) attach(link physics.Link) {
	axis := geom.Point{Y: 1}
	if length := j.Axis.Length(); length > 0 {
		axis = j.Axis.Times(1 / length)
	} else if j.Type == Slider {
		axis = geom.Point{X: 1}
	}
	j.firstLength = geom.Point(link.AnchorA).Minus(geom.Point(link.AnchorB)).Length()
	switch j.Type {
	case Hinge:
		j.joint = link.Revolute(link.Angle())
	case Weld:
		j.joint = link.Weld(link.Angle())
	case Rod:
		j.joint = link.Distance()
	case Rope:
		j.joint = link.Rope(j.firstLength)
	case Slider:
		j.joint = link.Prismatic(physics.Vec(axis), link.Angle())
	case Wheel:
		j.joint = link.Wheel(physics.Vec(axis))
	}
	j.joint.SetUserData(j)
	j.madeFrom = j.Layout
	j.tune()
}

func (j *Joint) tune() {
	const far, perMeter, perSquareMeter = 1e9, 1.0 / unitsPerMeter, 1.0 / (unitsPerMeter * unitsPerMeter)
	length := j.firstLength
	if j.Length > 0 {
		length = j.Length * perMeter
	}
	isLimited := !math.IsInf(j.Lower, 0) || !math.IsInf(j.Upper, 0)
	lower, upper := max(min(j.Lower, j.Upper), -far), min(max(j.Lower, j.Upper), far)
	switch joint := j.joint.(type) {
	case *physics.RevoluteJoint:
		joint.EnableLimit(isLimited)
		joint.SetLimits(lower, upper)
		joint.M_enableMotor, joint.M_motorSpeed, joint.M_maxMotorTorque = j.HasMotor, j.MotorSpeed, j.MotorForce*perSquareMeter
	case *physics.PrismaticJoint:
		joint.EnableLimit(isLimited)
		joint.SetLimits(lower*perMeter, upper*perMeter)
		joint.M_enableMotor, joint.M_motorSpeed, joint.M_maxMotorForce = j.HasMotor, j.MotorSpeed*perMeter, j.MotorForce*perMeter
	case *physics.WheelJoint:
		// The solver's wheel slides freely without a spring, so a stiff one stands for none.
		const stiffest = 25
		joint.M_frequencyHz, joint.M_dampingRatio = cmp.Or(j.Spring, stiffest), j.Damping
		joint.M_enableMotor, joint.M_motorSpeed, joint.M_maxMotorTorque = j.HasMotor, j.MotorSpeed, j.MotorForce*perSquareMeter
	case *physics.WeldJoint:
		joint.M_frequencyHz, joint.M_dampingRatio = j.Spring, j.Damping
	case *physics.DistanceJoint:
		joint.M_length, joint.M_frequencyHz, joint.M_dampingRatio = length, j.Spring, j.Damping
	case *physics.RopeJoint:
		joint.SetMaxLength(length)
	}
	j.joint.GetBodyA().SetAwake(true)
	j.joint.GetBodyB().SetAwake(true)
	j.tunedTo = j.Tuning
}

func (j *Joint) breakIfStrained(stepsPerSecond float64) {
	if j.joint != nil && j.BreakForce > 0 && toUnits(j.joint.GetReactionForce(stepsPerSecond)).Length() > j.BreakForce {
		j.release()
		j.other, j.isBroken = nil, true
		j.system.queue("joint_broke", j.actor, nil)
	}
}
