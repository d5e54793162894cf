package vm

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
)

const ownPath = "sandbox/scripting/internal/lua/vm"

// TestValuesAreNotComparedByGo reads the code that uses this package. Go's == compiles for any two
// values, but takes equal strings for different unless they share their bytes.
func TestValuesAreNotComparedByGo(t *testing.T) {
	if testing.Short() || runtime.GOOS == "js" {
		t.Skip("it builds other packages")
	}
	packages, files := listPackages(t), token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(files, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(packages[path].Export)
	})}
	checked := 0
	for _, p := range packages {
		if !slices.Contains(p.Imports, ownPath) {
			continue
		}
		var trees []*ast.File
		for _, name := range p.GoFiles {
			tree, err := parser.ParseFile(files, filepath.Join(p.Dir, name), nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			trees = append(trees, tree)
		}
		info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		if _, err := config.Check(p.ImportPath, files, trees, info); err != nil {
			t.Fatal(err)
		}
		for _, tree := range trees {
			for node := range ast.Preorder(tree) {
				if comparesValues(node, info) {
					t.Errorf("%s: use vm.RawEqual or vm.AsString", files.Position(node.Pos()))
				}
			}
		}
		checked++
	}
	if checked == 0 {
		t.Error("no package uses this one")
	}
}

func comparesValues(node ast.Node, info *types.Info) bool {
	isValue := func(e ast.Expr) bool { return info.TypeOf(e) != nil && info.TypeOf(e).String() == ownPath+".Value" }
	isConstant := func(e ast.Expr) bool {
		return slices.Contains([]string{"vm.Nil", "vm.True", "vm.False"}, types.ExprString(e))
	}
	switch node := node.(type) {
	case *ast.BinaryExpr:
		return isValue(node.X) && !isConstant(node.X) && !isConstant(node.Y)
	case *ast.SwitchStmt:
		return node.Tag != nil && isValue(node.Tag) && slices.ContainsFunc(node.Body.List, func(clause ast.Stmt) bool {
			return slices.ContainsFunc(clause.(*ast.CaseClause).List, func(e ast.Expr) bool { return !isConstant(e) })
		})
	case *ast.CallExpr:
		name := types.ExprString(node.Fun)
		return (name == "slices.Contains" || name == "slices.Index") && isValue(node.Args[1]) && !isConstant(node.Args[1])
	}
	return false
}

type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles, Imports        []string
}

func listPackages(t *testing.T) map[string]listedPackage {
	output, err := exec.CommandContext(t.Context(), "go", "list", "-export", "-deps", "-json", "sandbox/scripting/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	packages := map[string]listedPackage{}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var p listedPackage
		if err := decoder.Decode(&p); err != nil {
			t.Fatal(err)
		}
		packages[p.ImportPath] = p
	}
	return packages
}
