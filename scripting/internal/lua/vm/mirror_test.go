package vm

import (
	"reflect"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestMirrorsMatchGopherLua(t *testing.T) {
	l := lua.NewState(lua.Options{SkipOpenLibs: true, MinimizeStackMemory: true})
	original := reflect.ValueOf(l).Elem()
	seen := map[reflect.Type]bool{}
	compareTypes(t, "state", reflect.TypeFor[state](), original.Type(), seen)
	compareTypes(t, "frameStack", reflect.TypeFor[*frameStack](), original.FieldByName("stack").Elem().Type(), seen)
	if handler := original.FieldByName("reg").Elem().FieldByName("handler").Elem(); handler.Type() != reflect.TypeOf(l) {
		t.Errorf("a registry's handler is a %v, not its state", handler.Type())
	}
	for _, mirror := range []reflect.Type{reflect.TypeFor[registry](), reflect.TypeFor[frame](), reflect.TypeFor[frameSegment](), reflect.TypeFor[upvalue]()} {
		if !seen[mirror] {
			t.Errorf("%v was not compared", mirror)
		}
	}
}

func compareTypes(t *testing.T, path string, mirror, original reflect.Type, seen map[reflect.Type]bool) {
	if mirror == original || seen[mirror] {
		return
	}
	switch kind := original.Kind(); {
	case mirror.Size() != original.Size():
		t.Errorf("%s: %v is not the size of %v", path, mirror, original)
	case kind == reflect.Interface && strings.HasPrefix(mirror.Name(), "boxed"):
	case kind == reflect.Pointer && mirror.Kind() == reflect.UnsafePointer:
	case mirror.Kind() != kind:
		t.Errorf("%s: %v is not of the kind of %v", path, mirror, original)
	case kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Array:
		compareTypes(t, path, mirror.Elem(), original.Elem(), seen)
	case kind == reflect.Func && mirror.NumIn() == original.NumIn() && mirror.NumOut() == original.NumOut():
		for i := range original.NumIn() {
			compareTypes(t, path, mirror.In(i), original.In(i), seen)
		}
	case kind == reflect.Struct && mirror.NumField() == original.NumField():
		seen[mirror] = true
		for i := range original.NumField() {
			ours, theirs := mirror.Field(i), original.Field(i)
			if ours.Name != theirs.Name || ours.Offset != theirs.Offset {
				t.Errorf("%s: %s is where %s should be", path, ours.Name, theirs.Name)
			}
			compareTypes(t, path+"."+ours.Name, ours.Type, theirs.Type, seen)
		}
	case kind == reflect.Struct || kind == reflect.Func || kind == reflect.Interface || kind == reflect.Map:
		t.Errorf("%s: %v differs from %v", path, mirror, original)
	}
}

func TestCastsAreToFirstFields(t *testing.T) {
	for outer, first := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[thread]():   reflect.TypeFor[state](),
		reflect.TypeFor[Function](): reflect.TypeFor[lua.LFunction](),
		reflect.TypeFor[variable](): reflect.TypeFor[upvalue](),
	} {
		if outer.Field(0).Type != first {
			t.Errorf("%v does not begin with %v", outer, first)
		}
	}
}

func TestBoxedNumbersAreOrdinaryValues(t *testing.T) {
	var page numberPage
	var boxes []Value
	for i := range 20 {
		boxes = append(boxes, page.box(float64(i)/2))
	}
	for i, v := range boxes {
		if v != Number(i)/2 {
			t.Errorf("box %d holds %v", i, v)
		}
	}
}
