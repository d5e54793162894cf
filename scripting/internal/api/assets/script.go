package assets

import (
	library "sandbox/internal/assets"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/modules"
	"sandbox/scripting/internal/object"
	"sandbox/world"
)

// An assetScript makes the Lua side of one asset.
type assetScript struct {
	api  *API
	path library.Path
	// source is set for a class, and data and hard for a TOML file.
	source *modules.ClassFile
	data   *tableBuilder
	hard   *vm.Table
}

func (s *assetScript) NeedsFile() bool { return s.source == nil || s.source.NeedsFile() }

func (s *assetScript) Compile(text []byte) error { return s.source.Compile(text) }

func (s *assetScript) Build(data *library.Data) (more bool) {
	const valuesAtOnce = 200
	if s.data == nil {
		s.data = newTableBuilder(s.api.M, data.Values)
	}
	return s.data.add(valuesAtOnce)
}

func (s *assetScript) Fill(asset *world.Asset) ([]world.HardRef, error) {
	b := s.api
	set := func(name string, value vm.Value) { b.M.Poke(object.InstanceFor(asset).Table, vm.String(name), value) }
	set("path", vm.String(s.path.String()))
	set("kind", vm.String(string(s.path.Kind())))
	set("bytes", vm.Number(float64(asset.Bytes())))
	switch s.path.Kind() {
	case library.ImageKind:
		set("width", vm.Number(float64(asset.Picture().Width)))
		set("height", vm.Number(float64(asset.Picture().Height)))
	case library.SoundKind:
		set("duration", vm.Number(asset.Clip().Seconds()))
	case library.DataKind:
		data, soft := asset.Data(), b.M.NewTable(0, 0)
		for _, ref := range data.Soft {
			b.M.Poke(soft, vm.String(ref.Name), b.NewSoft(ref.Path, false))
		}
		s.hard = b.M.NewTable(0, 0)
		set("data", s.data.root.Value())
		set("hard", s.hard.Value())
		set("soft", soft.Value())
		s.data = nil
	case library.ClassKind:
		class, err := s.source.Class()
		if err != nil {
			return nil, err
		}
		s.source = nil
		set("class", class.Table.Value())
		b.AddFunctions(object.InstanceFor(asset).Table, []object.Function{b.passedToClass("new"), b.passedToClass("extend")})
		asset.Define(&class.Class)
		class.Hold(asset)
		return class.HardDefaults(), nil
	}
	return nil, nil
}

func (s *assetScript) Link(name string, target *world.Asset) {
	s.api.M.Poke(s.hard, vm.String(name), object.ValueOf(target))
}

// A tableBuilder copies TOML values into new tables a few at a time, so that a large file can be
// spread over frames. It runs no script, and the tables refer to nothing else.
type tableBuilder struct {
	m    *vm.Machine
	root *vm.Table
	// open has the tables still to fill, innermost last.
	open []openTable
}

// An openTable has what is left of a table's fields or of a list's items.
type openTable struct {
	table  *vm.Table
	fields library.DataTable
	items  []any
}

func newTableBuilder(m *vm.Machine, values library.DataTable) *tableBuilder {
	b := &tableBuilder{m: m}
	b.root, _ = vm.AsTable(b.start(values))
	return b
}

// add copies that many values, and reports whether more are left.
func (b *tableBuilder) add(values int) (more bool) {
	for ; values > 0 && len(b.open) > 0; values-- {
		last := len(b.open) - 1
		switch top := b.open[last]; {
		case len(top.fields) > 0:
			b.open[last].fields = top.fields[1:]
			b.m.Poke(top.table, vm.String(top.fields[0].Name), b.start(top.fields[0].Value))
		case len(top.items) > 0:
			b.open[last].items = top.items[1:]
			b.m.Poke(top.table, vm.Number(float64(top.table.Len()+1)), b.start(top.items[0]))
		default:
			b.open = b.open[:last]
		}
	}
	return len(b.open) > 0
}

// start converts a value, but leaves a table empty for now.
func (b *tableBuilder) start(value any) vm.Value {
	var opened openTable
	switch value := value.(type) {
	case bool:
		return vm.Bool(value)
	case float64:
		return vm.Number(value)
	case string:
		return vm.String(value)
	case library.DataTable:
		opened = openTable{table: b.m.NewTable(0, len(value)), fields: value}
	case []any:
		opened = openTable{table: b.m.NewTable(len(value), 0), items: value}
	}
	b.open = append(b.open, opened)
	return opened.table.Value()
}

// passedToClass lets a class asset take a call of its class, since a hard reference reads as the asset.
func (b *API) passedToClass(name string) object.Function {
	return object.Function{Name: name, Call: func(c *vm.Call) int {
		class := object.ClassIn(object.AssetOf(c.Arg(1)))
		if class == nil {
			object.Expected(c, 1, "class asset")
		}
		args := c.Args(1)
		args[0] = class.Table.Value()
		return c.Return(b.M.Call(class.LookUp(vm.String(name)), args...)...)
	}}
}
