package vm

// Metatable returns the metatable of any value, or nil. It ignores __metatable.
func (m *Machine) Metatable(v Value) *Table {
	switch {
	case v.isTable():
		return v.table().metatable
	case v.bits == userdataTag:
		return v.userdata().metatable
	}
	f := m.current.nearestScript()
	if f == nil {
		return nil
	}
	u := f.function.prototype.unit
	if u.typesRevision != m.typesRevision && u.home != nil {
		if byKind, ok := AsTable(m.typeMetatables.Get(u.home.Value())); ok {
			for k := range u.metatables {
				u.metatables[k], _ = AsTable(byKind.GetString(kind(k).String()))
			}
		}
		u.typesRevision = m.typesRevision
	}
	return u.metatables[v.kind()]
}

// SetTypeMetatable sets the metatable that all values of sample's type share, in the code of the mod with
// these globals, whoever calls that code. With nil they have none. It is not for tables or userdata.
func (m *Machine) SetTypeMetatable(globals *Table, sample Value, metatable *Table) {
	byKind, ok := AsTable(m.typeMetatables.Get(globals.Value()))
	if !ok {
		byKind = m.NewTable(0, 1)
		m.SetByEngine(m.typeMetatables, globals.Value(), byKind.Value())
	}
	value := Nil
	if metatable != nil {
		value = metatable.Value()
	}
	m.Restore(byKind, text(TypeName(sample)), value, m.Here())
	m.typesRevision++
}

// metamethod returns v's handler for an event, or Nil.
func (m *Machine) metamethod(v Value, event *key) Value {
	if metatable := m.Metatable(v); metatable != nil {
		return metatable.get(event)
	}
	return Nil
}
