package outline

// A Store is a piece of code that puts a value somewhere.
type Store struct {
	Statement *Statement
	// Slot is what is assigned, as in self.target or list[i]. It is empty for an item or an insert.
	Slot Span
	// Table is the expression of the table that is stored into. It is empty for a variable.
	Table Span
	// Name is the field or variable. Without one, Key is the expression in square brackets, if any.
	Name       string
	Key, Value Span
	// Appends is set for table.insert, t[#t + 1] = v and an item with no key.
	Appends bool
	// Constructor is set if the store is one of its items.
	Constructor *Table
}

// Stores returns every store in the file.
func (f *File) Stores() (stores []Store) {
	for _, s := range f.Statements {
		if s.Kind != Assignment && s.Kind != Local {
			continue
		}
		for i, target := range s.Targets[:min(len(s.Targets), len(s.Values))] {
			stores = append(stores, f.assignment(s, target, s.Values[i]))
		}
	}
	for _, c := range f.Calls {
		switch args := c.Arguments; {
		case c.Name == "insert" && !c.IsMethod && len(args) >= 2:
			stores = append(stores, Store{Statement: c.Statement, Table: args[0], Value: args[len(args)-1], Appends: true})
		case c.Name == "rawset" && len(args) == 3:
			name, _ := f.Literal(args[1])
			stores = append(stores, Store{Statement: c.Statement, Table: args[0], Name: name, Key: args[1], Value: args[2]})
		}
	}
	for _, t := range f.Tables {
		for _, item := range t.Items {
			stores = append(stores, Store{
				Statement: t.Statement, Table: t.Span, Name: item.Name, Key: item.Key, Value: item.Value,
				Appends: item.Span == item.Value, Constructor: t,
			})
		}
	}
	return stores
}

func (f *File) assignment(s *Statement, target, value Span) Store {
	store := Store{Statement: s, Slot: target, Value: value}
	if f.Word(target.To-1) != "]" {
		if store.Name = f.Word(target.To - 1); target.Len() > 2 {
			store.Table = Span{target.From, target.To - 2}
		}
		return store
	}
	open := target.To - 2
	for depth := 1; open > target.From; open-- {
		if f.Word(open) == "]" {
			depth++
		} else if f.Word(open) == "[" {
			if depth--; depth == 0 {
				break
			}
		}
	}
	store.Table, store.Key = Span{target.From, open}, Span{open + 1, target.To - 1}
	store.Appends = f.Word(store.Key.From) == "#"
	return store
}

// StoresOn returns the stores whose slot or value begins on a line, or whose statement does.
func (f *File) StoresOn(line int) (stores []Store) {
	for _, store := range f.Stores() {
		lead := Span{store.Statement.From, min(store.Value.From+1, len(f.Tokens))}
		if f.Touches(lead, line) || f.Touches(store.Value, line) && store.Constructor == nil && f.FunctionIs(store.Value) == nil {
			stores = append(stores, store)
		}
	}
	return stores
}
