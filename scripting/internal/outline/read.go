package outline

import "sandbox/scripting/internal/lua/syntax"

// A reader only finds where things begin and end. It checks nothing, since the compiler has.
type reader struct {
	*File
	at, depth int
	function  *Function
	statement *Statement
}

// deepest is far beyond the compiler's limit. A file that nests deeper is read no further.
const deepest = 2000

func (r *reader) word() string { return r.Word(r.at) }

func (r *reader) skip() { r.at = min(r.at+1, len(r.Tokens)) }

func (r *reader) accept(word string) bool {
	found := r.word() == word
	if found {
		r.skip()
	}
	return found
}

func (r *reader) enter() (leave func()) {
	if r.depth++; r.depth > deepest {
		r.at = len(r.Tokens)
	}
	return func() { r.depth-- }
}

func (r *reader) atBlockEnd() bool {
	word := r.word()
	return word == "" || word == "end" || word == "else" || word == "elseif" || word == "until"
}

func (r *reader) block() (block []*Statement) {
	defer r.enter()()
	outer := r.statement
	for !r.atBlockEnd() {
		s := &Statement{Span: Span{From: r.at}, Function: r.function}
		if outer != nil && outer.Function == r.function {
			s.Parent = outer
		}
		r.statement, r.Statements, block = s, append(r.Statements, s), append(block, s)
		if r.fill(s); r.at == s.From {
			r.skip()
		}
		r.accept(";")
		s.To = r.at
	}
	r.statement = outer
	return block
}

func (r *reader) fill(s *Statement) {
	switch {
	case r.word() == "function":
		s.Kind = Definition
		r.functionBody()
	case r.accept("local"):
		if s.Kind = Local; r.word() == "function" {
			s.Kind, s.Targets = Definition, []Span{{r.at + 1, min(r.at+2, len(r.Tokens))}}
			r.functionBody()
			return
		}
		s.Targets = r.list(r.skip)
		r.values(s)
	case r.accept("return"):
		if s.Kind = Return; !r.atBlockEnd() && r.word() != ";" {
			s.Values = r.list(r.expression)
		}
	case r.control(s):
	default:
		if s.Kind, s.Targets = Assignment, r.list(r.chain); !r.values(s) {
			s.Kind, s.Targets = CallStatement, nil
		}
	}
}

// control reads a loop, a condition or a jump, and reports whether one came next.
func (r *reader) control(s *Statement) bool {
	switch {
	case r.word() == "if":
		for r.accept("if") || r.accept("elseif") {
			r.expression()
			r.accept("then")
			r.block()
		}
		if r.accept("else") {
			r.block()
		}
		r.accept("end")
	case r.accept("for"):
		s.Targets = r.list(r.skip)
		r.skip()
		fallthrough
	case r.accept("while"):
		s.Values = r.list(r.expression)
		fallthrough
	case r.word() == "do":
		r.skip()
		r.block()
		r.accept("end")
	case r.accept("repeat"):
		r.block()
		r.accept("until")
		r.expression()
	case r.accept("::"):
		r.skip()
		r.skip()
	case r.word() == "goto" && r.IsName(r.at+1):
		r.at += 2
	default:
		return r.accept("break")
	}
	return true
}

// values reads the right side of an assignment, if there is one, and names the functions in it.
func (r *reader) values(s *Statement) bool {
	if !r.accept("=") {
		return false
	}
	first := len(r.Functions)
	s.Values = r.list(r.expression)
	for _, fn := range r.Functions[first:] {
		for i, target := range s.Targets[:min(len(s.Targets), len(s.Values))] {
			if s.Values[i] == fn.Span && r.IsPath(target) {
				fn.Owner, fn.Name = r.Source(Span{target.From, target.To - 2}), r.Word(target.To-1)
			}
		}
	}
	return true
}

func (r *reader) list(item func()) (spans []Span) {
	for more := true; more; more = r.accept(",") {
		from := r.at
		item()
		spans = append(spans, Span{from, r.at})
	}
	return spans
}

func (r *reader) expression() {
	defer r.enter()()
	for {
		for r.accept("not") || r.accept("-") || r.accept("#") {
		}
		switch word := r.word(); {
		case word == "function":
			r.functionBody()
		case word == "{":
			r.table()
		case word == "(" || r.IsName(r.at):
			r.chain()
		default:
			r.skip()
		}
		switch r.word() {
		case "+", "-", "*", "/", "%", "^", "..", "==", "~=", "<", "<=", ">", ">=", "and", "or":
			r.skip()
		default:
			return
		}
	}
}

// chain reads a name or a bracketed expression, and the fields, indexes and calls after it.
func (r *reader) chain() {
	from := r.at
	if r.accept("(") {
		r.expression()
	}
	r.skip()
	for {
		switch word := r.word(); {
		case r.accept(".") || r.accept(":"):
			r.skip()
		case r.accept("["):
			r.expression()
			r.accept("]")
		case word == "(" || word == "{" || word != "" && r.Tokens[r.at].Kind == syntax.Quoted:
			r.call(from)
		default:
			return
		}
	}
}

func (r *reader) call(from int) {
	c := &Call{Span: Span{From: from}, Open: r.at, Statement: r.statement}
	if r.IsName(r.at - 1) {
		if c.Name = r.Word(r.at - 1); r.at-1 > from {
			c.Receiver, c.IsMethod = Span{from, r.at - 2}, r.Word(r.at-2) == ":"
		}
	}
	switch {
	case r.accept("("):
		if r.word() != ")" {
			c.Arguments = r.list(r.expression)
		}
		r.accept(")")
	case r.word() == "{":
		r.table()
		c.Arguments = []Span{{c.Open, r.at}}
	default:
		r.skip()
		c.Arguments = []Span{{c.Open, r.at}}
	}
	c.To, r.Calls = r.at, append(r.Calls, c)
}

func (r *reader) table() {
	t := &Table{Span: Span{From: r.at}, Statement: r.statement}
	r.Tables = append(r.Tables, t)
	for r.skip(); r.word() != "}" && r.word() != ""; _ = r.accept(",") || r.accept(";") {
		item := Item{Span: Span{From: r.at}}
		if r.accept("[") {
			item.Key = r.list(r.expression)[0]
			r.accept("]")
			r.accept("=")
		} else if r.Word(r.at+1) == "=" {
			item.Name, r.at = r.word(), r.at+2
		}
		item.Value.From = r.at
		first := len(r.Functions)
		r.expression()
		if item.Value.To, item.To = r.at, r.at; first < len(r.Functions) && r.Functions[first].Span == item.Value {
			r.Functions[first].Name = item.Name
		}
		t.Items = append(t.Items, item)
	}
	r.skip()
	t.To = r.at
}

func (r *reader) functionBody() {
	fn := &Function{Span: Span{From: r.at}, Statement: r.statement}
	r.Functions = append(r.Functions, fn)
	for r.skip(); r.word() != "(" && r.word() != ""; {
		r.skip()
	}
	if fn.Open = r.at; r.at > fn.From+1 {
		fn.Owner, fn.Name, fn.IsMethod = r.Source(Span{fn.From + 1, r.at - 2}), r.Word(r.at-1), r.Word(r.at-2) == ":"
	}
	for r.skip(); r.word() != "" && !r.accept(")"); r.skip() {
		if r.word() != "," {
			fn.Parameters = append(fn.Parameters, r.word())
		}
	}
	outer := r.function
	r.function = fn
	fn.Body = r.block()
	r.function = outer
	r.accept("end")
	fn.To = r.at
}
