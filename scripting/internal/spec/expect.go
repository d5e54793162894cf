package spec

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"sandbox/internal/spelling"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/calls"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// An expectation is a call of expect_finding. A field that it left out is zero.
type expectation struct {
	kind, class, file string
	count, line       int
	site              report.Location
	// text is the fields as they were given.
	text string
}

func (r *runner) luaExpectFinding(c *vm.Call) int {
	const mostExpected = 1000
	if len(r.expectations) == mostExpected {
		c.Errorf("more than %d expected findings", mostExpected)
	}
	var want expectation
	var fields []string
	for key, value := range c.Table(1).All() {
		name, _ := vm.AsString(key)
		switch name {
		case "kind":
			want.kind = kindField(c, value)
		case "class":
			if class := object.ClassOf(value); class != nil {
				value = vm.String(class.Name)
			}
			want.class = textField(c, key, value)
		case "file":
			want.file = textField(c, key, value)
		case "count":
			want.count = countField(c, key, value)
		case "line":
			want.line = countField(c, key, value)
		default:
			c.ArgError(1, "unknown field "+object.QuoteKey(key)+"; the fields are kind, class, count, file and line")
		}
		fields = append(fields, fmt.Sprintf("%s %s", name, r.engine.M.ToString(value)))
	}
	if fields == nil {
		c.ArgError(1, `say what to expect, as in { kind = "zombie", class = "Enemy" }`)
	}
	if site := r.engine.M.Here(); site != nil {
		want.site = report.Location{File: site.File, Line: site.Line}
	}
	want.text = strings.Join(fields, ", ")
	r.expectations = append(r.expectations, want)
	return 0
}

func kindField(c *vm.Call, value vm.Value) string {
	var kinds []string
	for _, kind := range report.Kinds() {
		kinds = append(kinds, string(kind))
	}
	kind := textField(c, vm.String("kind"), value)
	if slices.Contains(kinds, kind) {
		return kind
	}
	hint := "the kinds are " + strings.Join(kinds, ", ")
	if near := spelling.Nearest(kind, kinds); near != "" {
		hint = "did you mean '" + near + "'?"
	}
	c.ArgError(1, "unknown kind "+object.QuoteKey(value)+"; "+hint)
	return ""
}

func textField(c *vm.Call, key, value vm.Value) string {
	text, _ := vm.AsString(value)
	if text == "" {
		c.ArgError(1, object.QuoteKey(key)+": a name expected, got "+object.Describe(value))
	}
	return text
}

func countField(c *vm.Call, key, value vm.Value) int {
	n, _ := vm.AsNumber(value)
	if n < 1 || n > math.MaxInt32 || n != math.Trunc(n) {
		c.ArgError(1, object.QuoteKey(key)+": a whole number from 1 up expected, got "+c.Machine().ToString(value))
	}
	return int(n)
}

func (x expectation) fits(f *report.Finding) bool {
	// A slow-release is a zombie or a level-leak whose hold ended.
	wasKind := f.Kind == report.SlowRelease && (x.kind == string(report.Zombie) || x.kind == string(report.LevelLeak))
	return (x.kind == "" || x.kind == string(f.Kind) || wasKind) && (x.class == "" || x.class == f.Class) &&
		(x.count == 0 || x.count == f.Count) && (x.line == 0 || x.line == f.Site.Line) &&
		(x.file == "" || strings.HasSuffix("/"+f.Site.File, "/"+x.file))
}

// meetExpectations takes the expected findings out of a report, and returns a failure for each
// expectation that is left. One with a count excuses one finding, so that it hides no second leak;
// one without excuses all that fit.
func (r *runner) meetExpectations(run *report.Report) (unmet []*calls.Error) {
	if r.expectations == nil {
		return nil
	}
	found := slices.Concat(run.Findings, run.Warnings)
	takenBy := make([]*expectation, len(found))
	// A loose expectation gives up its finding to a strict one, if it can find another.
	var take func(x *expectation, tried []bool) bool
	take = func(x *expectation, tried []bool) bool {
		for i := range found {
			if !tried[i] && x.fits(&found[i]) {
				if tried[i] = true; takenBy[i] == nil || take(takenBy[i], tried) {
					takenBy[i] = x
					return true
				}
			}
		}
		return false
	}
	for i := range r.expectations {
		switch x := &r.expectations[i]; {
		case !slices.ContainsFunc(found, func(f report.Finding) bool { return x.fits(&f) }):
			r.engine.Sources.Excerpt(&x.site)
			unmet = append(unmet, &calls.Error{Message: "expected a finding with " + x.text + ", but " + summarize(found), Site: x.site})
		case x.count != 0:
			take(x, make([]bool, len(found)))
		}
	}
	run.Findings, run.Warnings = []report.Finding{}, []report.Finding{}
	for i, f := range found {
		switch {
		case takenBy[i] != nil:
		case slices.ContainsFunc(r.expectations, func(x expectation) bool { return x.count == 0 && x.fits(&f) }):
		case f.Kind.IsWarning():
			run.Warnings = append(run.Warnings, f)
		default:
			run.Findings = append(run.Findings, f)
		}
	}
	return unmet
}

func summarize(found []report.Finding) string {
	if len(found) == 0 {
		return "the run was clean"
	}
	lines := []string{"the run found"}
	for _, f := range found {
		lines = append(lines, fmt.Sprintf("kind %s, class %s, count %d, at %s:%d", f.Kind, f.Class, f.Count, f.Site.File, f.Site.Line))
	}
	return strings.Join(lines, "\n")
}
