package mistakes

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"sandbox/scripting/internal/lua/syntax"
	"sandbox/scripting/internal/object"
	"sandbox/scripting/internal/outline"
	"sandbox/scripting/internal/source"
)

// A program is every script of a game, whether or not this run loaded it.
type program []*outline.File

func readSource(rt *object.Runtime) program {
	files := rt.LoadedOutlines()
	for _, mod := range rt.Options.Mods {
		// A file that cannot be read cannot be run either, so it uses nothing.
		_ = fs.WalkDir(mod.Files, ".", func(name string, entry fs.DirEntry, err error) error {
			shown := path.Join(mod.Dir, name)
			switch {
			case err != nil || name == ".":
			case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
				return fs.SkipDir
			case entry.Type().IsRegular() && path.Ext(name) == ".lua" && !rt.Sources.Has(shown):
				if text, err := source.ReadAtMost(mod.Files, name, int64(rt.Options.Limits.SourceSize)); err == nil {
					files = append(files, rt.Compiler.Cache.Outline(shown, text))
				}
			}
			return nil
		})
	}
	return files
}

// uses reports whether any script calls, reads or emits a name, or has it in a string by which it might.
func (p program) uses(n usedName) bool {
	for _, f := range p {
		for i, token := range f.Tokens {
			if token.Kind == syntax.Quoted && token.Value == n.name && !isGivenTo(f, i, n.role) ||
				token.Kind == syntax.Name && token.Text == n.name && isUse(f, i, n.role) || mayBuild(f, i, n.name) {
				return true
			}
		}
	}
	return false
}

// mayBuild reports whether a token is a string from which a name may be put together as a key or an
// event, as in self["on_" .. event] or emit(phase .. "_pressed").
func mayBuild(f *outline.File, token int, name string) bool {
	const shortestPart = 2
	part := f.Tokens[token].Value
	if f.Tokens[token].Kind != syntax.Quoted || len(part) < shortestPart {
		return false
	}
	isStart := strings.HasPrefix(name, part) && f.Word(token+1) == ".."
	isEnd := strings.HasSuffix(name, part) && f.Word(token-1) == ".."
	return isStart || isEnd
}

// isGivenTo reports whether a string is the name in a call that subscribes or declares.
func isGivenTo(f *outline.File, token int, as role) bool {
	callees := map[role][]string{event: {"on", "listen", "wait_for"}, property: {"property"}}[as]
	return slices.ContainsFunc(f.Calls, func(c *outline.Call) bool {
		return slices.Contains(callees, c.Name) && slices.Contains(c.Arguments, outline.Span{From: token, To: token + 1})
	})
}

func isUse(f *outline.File, token int, as role) bool {
	isMember := f.Word(token-1) == "." || f.Word(token-1) == ":"
	switch as {
	case event:
		return f.IsItemName(token) // a table of events, whose keys may be emitted
	case property:
		return isMember || f.IsItemName(token)
	default:
		s := f.StatementOf(token) // a broken file may have none here
		isDefined := slices.ContainsFunc(f.Functions, func(fn *outline.Function) bool { return fn.Open == token+1 }) ||
			s != nil && slices.ContainsFunc(s.Targets, func(target outline.Span) bool { return target.To == token+1 })
		return isMember && !isDefined
	}
}

// fieldNames lists the names that scripts assign as fields.
func (p program) fieldNames() (names []string) {
	for _, f := range p {
		for _, store := range f.Stores() {
			if store.Name != "" && store.Table.Len() > 0 {
				names = append(names, store.Name)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}
