package physics

import "github.com/ByteArena/box2d"

// A Joint is what all of the library's joints have.
type Joint interface {
	box2d.B2JointInterface
	GetAnchorA() Vec
	GetAnchorB() Vec
	GetReactionForce(perSecond float64) Vec
	GetReactionTorque(perSecond float64) float64
}

// The library's joints.
type (
	DistanceJoint  = box2d.B2DistanceJoint
	FrictionJoint  = box2d.B2FrictionJoint
	GearJoint      = box2d.B2GearJoint
	MotorJoint     = box2d.B2MotorJoint
	MouseJoint     = box2d.B2MouseJoint
	PrismaticJoint = box2d.B2PrismaticJoint
	PulleyJoint    = box2d.B2PulleyJoint
	RevoluteJoint  = box2d.B2RevoluteJoint
	RopeJoint      = box2d.B2RopeJoint
	WeldJoint      = box2d.B2WeldJoint
	WheelJoint     = box2d.B2WheelJoint
)

// A Link is two different bodies of one world, and a point of the world on each. Its methods join them.
type Link struct {
	A, B             *Body
	AnchorA, AnchorB Vec
	// Collide has the bodies go on colliding with each other.
	Collide bool
}

func (l Link) localAnchors() (a, b Vec) {
	return l.A.GetLocalPoint(l.AnchorA), l.B.GetLocalPoint(l.AnchorB)
}

// Angle returns how far B is turned from A.
func (l Link) Angle() float64 { return l.B.GetAngle() - l.A.GetAngle() }

func create[J Joint](l Link, def box2d.B2JointDefInterface) J {
	def.SetBodyA(l.A)
	def.SetBodyB(l.B)
	def.SetCollideConnected(l.Collide)
	return l.A.GetWorld().CreateJoint(def).(J)
}

// Distance keeps the anchors as far apart as they are.
func (l Link) Distance() *DistanceJoint {
	def := box2d.MakeB2DistanceJointDef()
	def.Initialize(l.A, l.B, l.AnchorA, l.AnchorB)
	return create[*DistanceJoint](l, &def)
}

// Rope keeps the anchors within a distance.
func (l Link) Rope(length float64) *RopeJoint {
	def := box2d.MakeB2RopeJointDef()
	def.LocalAnchorA, def.LocalAnchorB = l.localAnchors()
	def.MaxLength = length
	return create[*RopeJoint](l, &def)
}

// Revolute is a hinge. Its angle is 0 when B is turned from A by the reference angle.
func (l Link) Revolute(referenceAngle float64) *RevoluteJoint {
	def := box2d.MakeB2RevoluteJointDef()
	def.LocalAnchorA, def.LocalAnchorB = l.localAnchors()
	def.ReferenceAngle = referenceAngle
	return create[*RevoluteJoint](l, &def)
}

// Weld holds the anchors together, with B turned from A by the reference angle.
func (l Link) Weld(referenceAngle float64) *WeldJoint {
	def := box2d.MakeB2WeldJointDef()
	def.LocalAnchorA, def.LocalAnchorB = l.localAnchors()
	def.ReferenceAngle = referenceAngle
	return create[*WeldJoint](l, &def)
}

// Prismatic lets B slide along an axis that turns with A.
func (l Link) Prismatic(axis Vec, referenceAngle float64) *PrismaticJoint {
	def := box2d.MakeB2PrismaticJointDef()
	def.LocalAnchorA, def.LocalAnchorB = l.localAnchors()
	def.LocalAxisA, def.ReferenceAngle = l.A.GetLocalVector(axis), referenceAngle
	return create[*PrismaticJoint](l, &def)
}

// Wheel lets B turn, and slide on a spring along an axis that turns with A.
func (l Link) Wheel(axis Vec) *WheelJoint {
	def := box2d.MakeB2WheelJointDef()
	def.LocalAnchorA, def.LocalAnchorB = l.localAnchors()
	def.LocalAxisA = l.A.GetLocalVector(axis)
	return create[*WheelJoint](l, &def)
}

// Friction slows the bodies' movement against each other.
func (l Link) Friction() *FrictionJoint {
	def := box2d.MakeB2FrictionJointDef()
	def.LocalAnchorA, def.LocalAnchorB = l.localAnchors()
	return create[*FrictionJoint](l, &def)
}

// Pulley hangs the bodies from one rope, which passes over two points of the world.
func (l Link) Pulley(groundA, groundB Vec, ratio float64) *PulleyJoint {
	def := box2d.MakeB2PulleyJointDef()
	def.Initialize(l.A, l.B, groundA, groundB, l.AnchorA, l.AnchorB, ratio)
	return create[*PulleyJoint](l, &def)
}

// Motor drives B towards a place and angle relative to A. It has no anchors.
func (l Link) Motor(correction float64) *MotorJoint {
	def := box2d.MakeB2MotorJointDef()
	def.Initialize(l.A, l.B)
	def.CorrectionFactor = correction
	return create[*MotorJoint](l, &def)
}

// Mouse pulls B's anchor towards a target. A must be a static body.
func (l Link) Mouse(maxForce float64) *MouseJoint {
	def := box2d.MakeB2MouseJointDef()
	def.Target, def.MaxForce = l.AnchorB, maxForce
	return create[*MouseJoint](l, &def)
}

// Gear ties the movement of two revolute or prismatic joints together.
func Gear(first, second Joint, ratio float64, collide bool) *GearJoint {
	def := box2d.MakeB2GearJointDef()
	def.Joint1, def.Joint2, def.Ratio = first, second, ratio
	return create[*GearJoint](Link{A: first.GetBodyB(), B: second.GetBodyB(), Collide: collide}, &def)
}
