package object

import (
	"fmt"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
)

// A Field is a value on its way into a part. With an error, its methods change nothing.
type Field struct {
	class *Class
	Name  string
	Value vm.Value
}

// Number copies a number, and takes nil for 0.
func (f Field) Number(to *float64) error { return f.NumberTo(func(n float64) { *to = n }) }

// NumberTo takes nil for 0.
func (f Field) NumberTo(take func(float64)) error {
	n, ok := vm.AsNumber(f.Value)
	if !ok && f.Value != vm.Nil {
		return f.MustBe("a number")
	}
	take(n)
	return nil
}

// MustBe returns the error for a value of the wrong kind.
func (f Field) MustBe(wanted string) error {
	got := Describe(f.Value)
	if n, ok := vm.AsNumber(f.Value); ok {
		got = vm.FormatNumber(n)
	} else if text, ok := vm.AsString(f.Value); ok {
		got = fmt.Sprintf("%.40q", text)
	}
	if f.class.Kind == actors.KindActor {
		wanted += ", since a component is placed by it"
	}
	return fmt.Errorf("'%s' of %s must be %s; got %s", f.Name, f.class.Name, wanted, got)
}
