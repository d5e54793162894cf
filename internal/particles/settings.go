// Package particles simulates clouds of short-lived particles. Its settings are those of LÖVE's
// ParticleSystem. Each system has its own random numbers, so one never disturbs another, or a script's.
package particles

import (
	"slices"

	"sandbox/internal/geom"
	"sandbox/internal/gfx"
)

// Settings say how particles are born and how they look. They may be changed at any time. Times are in
// seconds, and angles in radians, clockwise from the right.
type Settings struct {
	// Rate is the number born in a second.
	Rate float64
	// Lifetime is how long each lasts.
	Lifetime Range
	Area     Area
	// Each sets off in Direction, give or take half of Spread.
	Direction, Spread float64
	Speed             Range
	// AccelerationX and AccelerationY act along the axes, Radial away from where the emitter was at the
	// particle's birth, and Tangential around that place.
	AccelerationX, AccelerationY, Radial, Tangential Range
	// Damping slows it: each step divides the velocity by 1 + damping × dt.
	Damping Range
	// Rotation is the angle at birth. With RelativeRotation, the direction of travel is added to it.
	Rotation         Range
	RelativeRotation bool
	// The spin goes from SpinStart to SpinEnd during a life. SpinVariation is from 0 to 1.
	SpinStart, SpinEnd, SpinVariation float64
	// Spin is added to that, and stays the same during a life. LÖVE has no such setting.
	Spin Range
	// Sizes and Colors are passed through evenly during a life. Without any, the size is 1 and the colour
	// white. SizeVariation, from 0 to 1, has a particle start later in Sizes and end sooner.
	Sizes         []float64
	SizeVariation float64
	Colors        []gfx.Color
	// Frames are the parts of the picture that it shows in turn.
	Frames []geom.Rect
	// Offset is the point of a frame that is at the particle's place, and that it turns about.
	Offset geom.Point
	Insert InsertMode
}

func (s Settings) clone() Settings {
	s.Sizes, s.Colors, s.Frames = slices.Clone(s.Sizes), slices.Clone(s.Colors), slices.Clone(s.Frames)
	return s
}

// A Range gives each particle a random number between two.
type Range struct{ Min, Max float64 }

// An Area is where particles are born, around the emitter.
type Area struct {
	Distribution Distribution
	// Reach is half the area's size or, for Normal, the standard deviation.
	Reach geom.Point
	Angle float64
	// Outwards adds the direction from the emitter to the birthplace to the particle's own.
	Outwards bool
}

// A Distribution is the shape of an [Area].
type Distribution uint8

// The distributions, in the order of [DistributionNames].
const (
	None Distribution = iota
	Uniform
	Normal
	Ellipse
	BorderEllipse
	BorderRectangle
)

// DistributionNames returns LÖVE's name for each distribution.
func DistributionNames() []string {
	return []string{"none", "uniform", "normal", "ellipse", "borderellipse", "borderrectangle"}
}

// An InsertMode says where a new particle goes in the order of drawing.
type InsertMode uint8

// The modes, in the order of [InsertModeNames].
const (
	Top InsertMode = iota
	Bottom
	Random
)

// InsertModeNames returns LÖVE's name for each mode.
func InsertModeNames() []string { return []string{"top", "bottom", "random"} }
