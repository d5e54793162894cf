package components

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"sandbox/actors"
	"sandbox/internal/geom"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// largest bounds the numbers that components take, so that no sum or product of a few overflows.
const largest = 1e12

// A span is the numbers that a field takes, with their description.
type span struct {
	low, high float64
	words     string
}

func anyNumber() span   { return span{-largest, largest, "a finite number"} }
func notNegative() span { return span{0, largest, "a finite number, 0 or more"} }
func share() span       { return span{0, 1, "a number from 0 to 1"} }
func unbounded() span   { return span{math.Inf(-1), math.Inf(1), "a number"} }

func (s span) read(v vm.Value) (float64, bool) {
	n, ok := vm.AsNumber(v)
	return n, ok && s.low <= n && n <= s.high
}

// number is a field for a number within a span.
func number[B any](name string, fallback float64, s span, to func(B) *float64) field[B] {
	f := optional(name, fallback, s, to)
	f.fallback = vm.Number(fallback)
	return f
}

// optional is a field for a number that scripts read as nil until they set it.
func optional[B any](name string, ifNil float64, s span, to func(B) *float64) field[B] {
	return field[B]{name, vm.Nil, func(b B, f object.Field) error {
		n, ok := s.read(f.Value)
		if f.Value == vm.Nil {
			n = ifNil
		} else if !ok {
			return f.MustBe(s.words)
		}
		*to(b) = n
		return nil
	}}
}

// point is the two fields NAME_x and NAME_y.
func point[B any](name string, to func(B) *geom.Point) []field[B] {
	return []field[B]{
		number(name+"_x", 0, anyNumber(), func(b B) *float64 { return &to(b).X }),
		number(name+"_y", 0, anyNumber(), func(b B) *float64 { return &to(b).Y }),
	}
}

func flag[B any](name string, to func(B) *bool) field[B] {
	return field[B]{name, vm.False, func(b B, f object.Field) error {
		*to(b) = vm.Truthy(f.Value)
		return nil
	}}
}

// choice is a field for one of some names. It passes on the name's index.
func choice[B any](name, fallback string, names []string, take func(B, int)) field[B] {
	return field[B]{name, vm.String(fallback), func(b B, f object.Field) error {
		text, _ := vm.AsString(f.Value)
		index := slices.Index(names, text)
		if index < 0 {
			return f.MustBe(fmt.Sprintf(`one of "%s"`, strings.Join(names, `", "`)))
		}
		take(b, index)
		return nil
	}}
}

// figure is the fields radius, w and h.
func figure[B any](to func(B) *actors.Figure) []field[B] {
	return []field[B]{
		optional("radius", 0, notNegative(), func(b B) *float64 { return &to(b).Radius }),
		optional("w", 0, notNegative(), func(b B) *float64 { return &to(b).W }),
		optional("h", 0, notNegative(), func(b B) *float64 { return &to(b).H }),
	}
}

// layers is a field for a layer or a mask.
func layers[B any](rt *object.Runtime, name string, fallback vm.Value, to func(B) *actors.LayerSource) field[B] {
	return field[B]{name, fallback, func(b B, f object.Field) error { return SetLayers(rt, to(b), f) }}
}

// actorField is a field for an actor, or nil. Its class must declare it a property.
func actorField[B any](name string, take func(B, *actors.Actor)) field[B] {
	return field[B]{name, vm.Nil, func(b B, f object.Field) error {
		actor := actorOf(f.Value)
		if actor == nil && vm.Truthy(f.Value) {
			return f.MustBe("an actor")
		}
		take(b, actor)
		return nil
	}}
}

func actorOf(v vm.Value) *actors.Actor {
	if o := object.InstanceOf(v); o != nil {
		actor, _ := o.Entity.(*actors.Actor)
		return actor
	}
	return nil
}

// actorValue is Nil for no actor.
func actorValue(a *actors.Actor) vm.Value {
	if a == nil {
		return vm.Nil
	}
	return object.ValueOf(a)
}

// numbersIn reads a list of fewest to most numbers.
func numbersIn(v vm.Value, s span, fewest, most int) ([]float64, bool) {
	list, ok := object.PlainTable(v)
	if !ok || list.Len() < fewest || list.Len() > most {
		return nil, false
	}
	numbers := make([]float64, list.Len())
	for i := range numbers {
		if numbers[i], ok = s.read(list.GetInt(i + 1)); !ok {
			return nil, false
		}
	}
	return numbers, true
}

// numberOrList reads one number, or a list of up to most.
func numberOrList(v vm.Value, s span, most int) ([]float64, bool) {
	if n, ok := s.read(v); ok {
		return []float64{n}, true
	}
	return numbersIn(v, s, 1, most)
}

func finiteArg(c *vm.Call, i int) float64 {
	n := c.Number(i)
	if !(math.Abs(n) <= largest) {
		c.ArgError(i, "finite number expected, got "+vm.FormatNumber(n))
	}
	return n
}

func pointArg(c *vm.Call, i int) geom.Point {
	return geom.Point{X: finiteArg(c, i), Y: finiteArg(c, i+1)}
}
