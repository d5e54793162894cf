package compile

import (
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"sandbox/scripting/internal/lua/syntax"
)

// nameFunction names value if it is a function with no name yet.
func (r *rewriter) nameFunction(value ast.Expr, name string) {
	if function, ok := value.(*ast.FunctionExpr); ok && r.functionNames[function] == "" {
		r.functionNames[function] = name
	}
}

// path spells a target such as `a.b.c`, from as far left as it has only names.
func path(e ast.Expr) string {
	var names []string
	for index, ok := e.(*ast.AttrGetExpr); ok; index, ok = e.(*ast.AttrGetExpr) {
		key, named := index.Key.(*ast.StringExpr)
		if !named {
			break
		}
		names, e = append(names, key.Value), index.Object
	}
	if root, ok := e.(*ast.IdentExpr); ok {
		names = append(names, root.Value)
	}
	slices.Reverse(names)
	return strings.Join(names, ".")
}

// definitionAsAssignment gives `a.b = function(self) end` for `function a:b() end`.
func (r *rewriter) definitionAsAssignment(s *ast.FuncDefStmt) *ast.AssignStmt {
	target := s.Name.Func
	if target == nil {
		key := syntax.At(s.Line(), &ast.StringExpr{Value: s.Name.Method})
		target = syntax.At(s.Line(), &ast.AttrGetExpr{Object: s.Name.Receiver, Key: key})
		s.Func.ParList.Names = slices.Insert(s.Func.ParList.Names, 0, "self")
		r.nameFunction(s.Func, path(s.Name.Receiver)+":"+s.Name.Method)
	}
	return syntax.At(s.Line(), &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{s.Func}})
}
