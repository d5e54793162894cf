package compile

import "github.com/yuin/gopher-lua/ast"

// Spelling gives the name by which the source reached the value in a register, when the instruction at pc
// starts: "print", or "io.open". For a local or an upvalue it is that of the value it was declared with,
// as in `local open = io.open`. It is empty if there is no such name.
func (f *Function) Spelling(pc, register int) string {
	switch kind, name := f.Variable(pc, register); kind {
	case "global":
		return name
	case "local", "upvalue":
		return f.aliases[name]
	case "field":
		origin, _ := f.origin(pc, register)
		if ownerKind, owner := f.Variable(origin, f.At(origin).B()); ownerKind != "field" && owner != "" {
			return owner + "." + name
		}
	}
	return ""
}

// noteAlias remembers a local that is declared with a global, or with a field of a variable. Locals of one
// name in one file are not told apart: the last declaration counts.
func (r *rewriter) noteAlias(name string, value ast.Expr) {
	delete(r.aliases, name)
	switch e := value.(type) {
	case *ast.IdentExpr:
		r.aliases[name] = e.Value
	case *ast.AttrGetExpr:
		if is[*ast.IdentExpr](e.Object) && is[*ast.StringExpr](e.Key) {
			r.aliases[name] = path(e)
		}
	}
}
