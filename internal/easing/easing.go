// Package easing has the curves along which a tween moves.
package easing

import (
	"math"
	"strings"

	"sandbox/internal/portable"
)

// A Curve leads from 0 at 0 to 1 at 1. It may overshoot in between.
type Curve func(t float64) float64

// A shape is a curve that starts slowly. The others are made from these.
type shape struct {
	name string
	in   Curve
}

func shapes() []shape {
	return []shape{
		{"quad", func(t float64) float64 { return t * t }},
		{"cubic", func(t float64) float64 { return t * t * t }},
		{"quart", func(t float64) float64 { return t * t * t * t }},
		{"quint", func(t float64) float64 { return t * t * t * t * t }},
		{"sine", func(t float64) float64 { return 1 - portable.Cos(float64(t*(math.Pi/2))) }},
		{"expo", func(t float64) float64 { return portable.Pow(2, float64(10*t)-10) }},
		{"circ", func(t float64) float64 { return 1 - math.Sqrt(1-float64(t*t)) }},
		{"back", back},
		{"elastic", elastic},
		{"bounce", func(t float64) float64 { return 1 - falling(1-t) }},
	}
}

// back first draws back by a tenth of the way.
func back(t float64) float64 {
	const pull = 1.70158
	return t * t * (float64((pull+1)*t) - pull)
}

func elastic(t float64) float64 {
	tenths := float64(10 * t)
	return -portable.Pow(2, tenths-10) * portable.Sin(float64((tenths-10.75)*(2*math.Pi/3)))
}

// falling drops to 1, and bounces three times, each a quarter as high as the last.
func falling(t float64) float64 {
	x, top, depth := float64(t*2.75), 0.0, 1.0
	switch {
	case x >= 2.5:
		top, depth = 2.625, 1.0/64
	case x >= 2:
		top, depth = 2.25, 1.0/16
	case x >= 1:
		top, depth = 1.5, 1.0/4
	}
	return float64((x-top)*(x-top)) + (1 - depth)
}

// Names lists the curves.
func Names() []string {
	names := []string{"linear"}
	for _, s := range shapes() {
		names = append(names, "in_"+s.name, "out_"+s.name, "in_out_"+s.name)
	}
	return names
}

// Named returns a curve such as "out_quad", or nil. Outside 0 to 1 it stays at its ends.
func Named(name string) Curve {
	if name == "linear" {
		return bounded(func(t float64) float64 { return t })
	}
	for _, s := range shapes() {
		// The conversions keep a product in a curve from being fused with a sum here.
		switch strings.TrimSuffix(name, s.name) {
		case name:
		case "in_":
			return bounded(s.in)
		case "out_":
			return bounded(func(t float64) float64 { return 1 - float64(s.in(1-t)) })
		case "in_out_":
			return bounded(func(t float64) float64 {
				if t < 0.5 {
					return s.in(t+t) / 2
				}
				return 1 - float64(s.in(2-(t+t))/2)
			})
		}
	}
	return nil
}

func bounded(curve Curve) Curve {
	return func(t float64) float64 {
		switch {
		case t >= 1:
			return 1
		case t > 0:
			return curve(t)
		}
		return 0
	}
}
