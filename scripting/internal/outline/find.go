package outline

import "slices"

// FunctionAt returns the innermost function that has code on a line, or nil. Of those on one line
// it prefers the first, which the others are likely to be inside.
func (f *File) FunctionAt(line int) *Function {
	return f.functionAt(line, func(*Function) bool { return true })
}

// NamedFunctionAt is FunctionAt among the functions that have a name.
func (f *File) NamedFunctionAt(line int) *Function {
	return f.functionAt(line, func(fn *Function) bool { return fn.Name != "" })
}

func (f *File) functionAt(line int, wanted func(*Function) bool) (found *Function) {
	for _, fn := range f.Functions {
		if f.Touches(fn.Span, line) && wanted(fn) && (found == nil || f.Tokens[found.From].Line < line) {
			found = fn
		}
	}
	return found
}

// FunctionIs returns the function that a span is, or nil.
func (f *File) FunctionIs(s Span) *Function {
	return first(f.Functions, func(fn *Function) bool { return fn.Span == s })
}

// TableIs returns the constructor that a span is, or nil.
func (f *File) TableIs(s Span) *Table {
	return first(f.Tables, func(t *Table) bool { return t.Span == s })
}

// CallIs returns the call that a span is, or nil.
func (f *File) CallIs(s Span) *Call { return first(f.Calls, func(c *Call) bool { return c.Span == s }) }

// Method returns the function with that owner and name, or nil.
func (f *File) Method(owner, name string) *Function {
	return first(f.Functions, func(fn *Function) bool { return fn.Owner == owner && fn.Name == name })
}

// CallsOn returns the calls whose name or first bracket is on a line.
func (f *File) CallsOn(line int) (calls []*Call) {
	for _, c := range f.Calls {
		if f.Touches(Span{c.From, c.Open + 1}, line) {
			calls = append(calls, c)
		}
	}
	return calls
}

// Callee returns a call as written up to its arguments.
func (f *File) Callee(c *Call) string { return f.Source(Span{c.From, c.Open}) }

// CallOn returns the first of a line's calls that has one of the names, or nil.
func (f *File) CallOn(line int, names ...string) *Call {
	return first(f.CallsOn(line), func(c *Call) bool { return slices.Contains(names, c.Name) })
}

// StatementOf returns the innermost statement that a token is part of.
func (f *File) StatementOf(token int) (found *Statement) {
	for _, s := range f.Statements {
		if s.Has(token) {
			found = s
		}
	}
	return found
}

func first[T any](list []*T, wanted func(*T) bool) *T {
	if i := slices.IndexFunc(list, wanted); i >= 0 {
		return list[i]
	}
	return nil
}

// Mentions reports whether a span has a word in it.
func (f *File) Mentions(s Span, word string) bool {
	for i := s.From; i < s.To; i++ {
		if f.Word(i) == word {
			return true
		}
	}
	return false
}

// IsVariable reports whether a token is a name that stands for a variable, and not for a field.
func (f *File) IsVariable(token int) bool {
	before := f.Word(token - 1)
	if !f.IsName(token) || before == "." || before == ":" || before == "::" || before == "goto" {
		return false
	}
	return !f.IsItemName(token)
}

// IsItemName reports whether a token is the name of an item in a constructor.
func (f *File) IsItemName(token int) bool {
	return f.Word(token+1) == "=" && slices.ContainsFunc(f.Tables, func(t *Table) bool {
		return t.Has(token) && slices.ContainsFunc(t.Items, func(item Item) bool { return item.From == token })
	})
}

// Declaration returns the token that declares the variable of that name which is in scope at a token.
// For a method's self that is the word "function". It is -1 for a global.
func (f *File) Declaration(name string, at int) int {
	found := -1
	for _, s := range f.Statements {
		if s.From >= at {
			break
		}
		for _, target := range s.Targets {
			if s.Kind != Assignment && f.Word(target.From) == name && f.scopeOf(s).Has(at) {
				found = target.From
			}
		}
	}
	for _, fn := range f.Functions {
		if fn.From <= found || !(Span{fn.Open, fn.To}).Has(at) {
			continue
		}
		if i := slices.Index(fn.Parameters, name); i >= 0 {
			found = fn.Open + 1 + 2*i
		} else if fn.IsMethod && name == "self" {
			found = fn.From
		}
	}
	return found
}

// scopeOf returns where the variables that a statement declares can be seen.
func (f *File) scopeOf(s *Statement) Span {
	if s.Kind == Other {
		return Span{s.Values[len(s.Values)-1].To, s.To} // a loop
	}
	scope := Span{s.To, len(f.Tokens)}
	if s.Kind == Definition {
		scope.From = s.From
	}
	switch {
	case s.Parent != nil:
		scope.To = s.To
		for _, next := range f.Statements {
			if next.From == scope.To && next.Parent == s.Parent {
				scope.To = next.To
			}
		}
	case s.Function != nil:
		scope.To = s.Function.To
	}
	return scope
}

// Uses returns the tokens in a span that stand for the variable declared at a token, or for the
// global of that name if that is -1.
func (f *File) Uses(within Span, name string, declaration int) (tokens []int) {
	for i := within.From; i < within.To; i++ {
		if f.Word(i) == name && f.IsVariable(i) && !f.declares(i) && f.Declaration(name, i) == declaration {
			tokens = append(tokens, i)
		}
	}
	return tokens
}

func (f *File) declares(token int) bool {
	if s := f.StatementOf(token); s != nil && s.Kind != Assignment && slices.Contains(s.Targets, Span{token, token + 1}) {
		return true
	}
	return slices.ContainsFunc(f.Functions, func(fn *Function) bool { return fn.Open < token && token < fn.Open+2*len(fn.Parameters) })
}

// All is the span of the whole file.
func (f *File) All() Span { return Span{0, len(f.Tokens)} }
