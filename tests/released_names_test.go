package tests

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// This writes a program that uses each function, method and field of the release at its released
// type, and compiles it against today's code. Unlike apidiff, the compiler follows aliases.
func TestAProgramThatUsesEveryReleasedName(t *testing.T) {
	t.Parallel()
	public := []string{"actors", "lifetime", "lifetime/audit", "lifetime/report", "lifetime/snapshot", "scripting", "world", "world/tomlfile"}
	for i := range public {
		public[i] = "sandbox/" + public[i]
	}
	exports := map[string]string{}
	listed := runIn(t, released(t, release), "go", append([]string{"list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}, public...)...)
	for line := range strings.Lines(listed) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
	}
	reader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })

	u := &user{imports: map[string]bool{}}
	for _, path := range public {
		p, err := reader.Import(path)
		must(t, err)
		for _, name := range p.Scope().Names() {
			u.useObject(p.Scope().Lookup(name))
		}
	}
	if len(u.lines) < 500 {
		t.Fatalf("only %d names were found", len(u.lines))
	}
	program := "package user\n"
	for path := range u.imports {
		program += fmt.Sprintf("import %q\n", path)
	}
	folder := writeFiles(t, map[string]string{"user.go": program + strings.Join(u.lines, "\n")})
	runIn(t, root, "go", "build", filepath.Join(folder, "user.go"))
}

// A user is the text of that program.
type user struct {
	imports map[string]bool
	lines   []string
}

// unnameable matches a type that no user could write: one that is internal or not exported.
var unnameable = regexp.MustCompile(`/internal/|\w\.[a-z]|[{;] ?[a-z]`)

// use adds a declaration, unless it needs such a type. The types take the places of $1 and $2.
func (u *user) use(declaration string, used ...types.Type) {
	for _, t := range used {
		if unnameable.MatchString(strings.ReplaceAll(t.String(), "...", "")) {
			return
		}
	}
	for i, t := range used {
		declaration = strings.ReplaceAll(declaration, fmt.Sprint("$", i+1), types.TypeString(t, u.importing))
	}
	u.lines = append(u.lines, strings.ReplaceAll(declaration, "#", "")) // the compiler names some results "#rv1"
}

func (u *user) importing(p *types.Package) string {
	u.imports[p.Path()] = true
	return p.Name()
}

// useObject leaves generic types and functions to apidiff.
func (u *user) useObject(o types.Object) {
	generic, _ := o.Type().(interface{ TypeParams() *types.TypeParamList })
	if !o.Exported() || generic != nil && generic.TypeParams().Len() > 0 {
		return
	}
	if _, isType := o.(*types.TypeName); isType {
		u.useType(o.Type())
	} else {
		u.use("var _ $1 = "+u.importing(o.Pkg())+"."+o.Name(), types.Default(o.Type()))
	}
}

func (u *user) useType(t types.Type) {
	if inner, ok := t.Underlying().(*types.Interface); ok && !inner.IsMethodSet() {
		return // a constraint
	}
	if types.Comparable(t) {
		u.use("var _ map[$1]bool", t)
	}
	switch inner := t.Underlying().(type) {
	case *types.Interface:
		u.use("var _ $1 = ($2)(nil)", t, inner)
		u.use("var _ $2 = ($1)(nil)", t, inner)
	case *types.Struct:
		for field := range inner.Fields() {
			if field.Exported() {
				u.use("var _ *$2 = &new($1)."+field.Name(), t, field.Type())
			}
		}
	default:
		u.use("var _ = ($2)(*new($1))", t, inner)
	}
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if method.Obj().Exported() {
			u.use("var _ $2 = new($1)."+method.Obj().Name(), t, method.Type())
		}
	}
}
