package scripting_test

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"sandbox/scripting"
)

var randomScripts = flag.Int("random-scripts", 80, "how many random scripts to throw at the API")

// randomPrelude gives a script a pool of values by their declared type, and something of every class.
const randomPrelude = `
pool, classes, all = {}, {}, {}
function keep(kind, value)
  if value == nil then return end
  pool[kind] = pool[kind] or {}
  table.insert(pool[kind], value)
  table.insert(all, value)
end
function pick(kind, n)
  local list = pool[kind] or all
  return list[n % #list + 1]
end
function try(name, call)
  local ok, problem = pcall(call)
  print(ok and "worked " .. name or tostring(problem))
end
function make(class, fields)
  for _, way in ipairs({
    function() return pick("Actor", #all):add_component(class, fields) end, function() return game.world:spawn(class, fields) end,
    function() return class:new(fields) end, function() return game:subsystem(class) end,
  }) do
    local ok, made = pcall(way)
    if ok then return made end
    print(made)
  end
end
function adopt(name, value)
  if type(value) ~= "table" or value == game then return end
  if not rawget(value, "name") or not value.extend then return keep("sandbox." .. name, value) end
  classes[value.name] = value
  keep("class", value)
  local made = value ~= Level and value ~= World and make(value) or nil
  for _, kind in ipairs({ value.name, "sandbox." .. value.name, "Object" }) do keep(kind, made) end
end
keep("Game", game) keep("World", game:open(Level)) keep("Level", game.world.level)
for i = 1, 3 do keep("Actor", game.world:spawn(Actor, { x = i, y = i, w = 8, h = 8 })) end
for _, file in ipairs({ "a.png", "a.wav", "a.toml", "a.lua" }) do
  keep("Asset", assets.soft(file):load())
  keep("sandbox.SoftRef", assets.soft(file))
end
for name, value in pairs(_G) do
  if name ~= "_G" then adopt(name, value) end
end
function use(module)
  local value = require(module)
  adopt(module:gsub("^sandbox%.", ""), value)
  for name, inner in pairs(type(value) == "table" and not value.extend and value or {}) do adopt(name, inner) end
end
`

// A scriptWriter writes calls of the declared API, mostly with arguments of the right type.
type scriptWriter struct {
	*declared
	*rand.Rand
}

func oneOf[T any](w scriptWriter, choices ...T) T { return choices[w.IntN(len(choices))] }

func (w scriptWriter) script() string {
	var lines []string
	for _, module := range w.modules {
		lines = append(lines, fmt.Sprintf("use(%q)", module))
	}
	for range 25 {
		lines = append(lines, w.placed(w.calls(1)))
		if w.IntN(5) == 0 {
			lines = append(lines, fmt.Sprintf("game:step(%d)", 1+w.IntN(3)))
		}
	}
	return strings.Join(lines, "\n") + "\ngame:step(10)"
}

// placed runs statements from one of the places that code runs in, at some depth of the stack and with some
// registers in use.
func (w scriptWriter) placed(body string) string {
	locals := ""
	for i := range w.IntN(12) {
		locals += fmt.Sprintf("local v%d = %d ", i, i)
	}
	deep := fmt.Sprintf("local function last() %s %s end local function dive(n) if n > 0 then dive(n - 1) else last() end end %s dive(%d)",
		locals, body, locals, oneOf(w, w.IntN(4), w.IntN(40), w.IntN(300)))
	return `try("", function() ` + fmt.Sprintf(oneOf(w,
		`%s`, `game:start_task(function() %s end)`, `pick("Actor", 1):start_task(function() wait() %s end)`,
		`game:after(0, function() %s end)`, `coroutine.wrap(function() %s end)()`,
		`game.world:spawn(Actor, { tick = function(self) self.tick = nil %s end })`,
		`Widget:new{ draw = function(self) self:destroy() %s end }:add_to_viewport()`,
		`game.world:spawn(Actor, { end_play = function() %s end }):destroy()`,
		`Object:new{ finish_destroy = function() %s end } gc.collect()`,
	), deep) + " end)"
}

// calls uses a few members of one owner, and then of what they return.
func (w scriptWriter) calls(nesting int) string {
	var all []string
	f := oneOf(w, w.functions...)
	for range 1 + w.IntN(5*nesting+1) {
		all = append(all, w.call(f, nesting))
		if fields := w.fields[f.owner]; fields != nil && w.IntN(2) == 0 {
			field := oneOf(w, fields...)
			all = append(all, fmt.Sprintf(`try("", function() %s[%q] = %s end)`, w.picked(f.owner), field.name, w.value(field.kind, nesting)))
		}
		related := slices.DeleteFunc(slices.Clone(w.functions), func(other declaredFunction) bool { return other.owner != f.result })
		if len(related) == 0 || f.result == "" {
			related = slices.DeleteFunc(slices.Clone(w.functions), func(other declaredFunction) bool { return other.owner != f.owner })
		}
		f = oneOf(w, related...)
	}
	return strings.Join(all, " ")
}

func (w scriptWriter) picked(kind string) string {
	return fmt.Sprintf("pick(%q, %d)", kind, w.IntN(100))
}

func (w scriptWriter) call(f declaredFunction, nesting int) string {
	var args []string
	for _, param := range f.params[:oneOf(w, len(f.params), len(f.params), w.IntN(len(f.params)+1))] {
		if param.name == "class" {
			param.kind = "class"
		}
		args = append(args, w.value(param.kind, nesting))
	}
	callee := f.name
	switch {
	case f.owner == "Game" && f.name == "step":
		args = nil // frames are not metered, so a billion would be run
	case f.name == "extend" || f.name == "new" || f.name == "property":
		f.owner = "class"
	}
	if f.isMethod {
		callee = w.picked(f.owner) + ":" + f.name
	} else if f.owner != "" {
		callee = w.picked(f.owner) + "." + f.name
	}
	// Without try, a function literal may be the last thing in its caller's frame.
	if w.IntN(12) == 0 {
		return fmt.Sprintf("%s(%s);", callee, strings.Join(args, ", "))
	}
	return fmt.Sprintf(`try("%s.%s", function() keep(%q, (%s(%s))) end)`, f.owner, f.name, f.result, callee, strings.Join(args, ", "))
}

func (w scriptWriter) value(kind string, nesting int) string {
	if w.IntN(12) == 0 {
		return oneOf(w, "nil", "true", "-1", "0/0", "1/0", "-1/0", "1e300", "2^31", "2^53", "-2^63", "1e-320", `""`, `"\255\0"`, "{}", "{ 0/0, {}, false }", "print", "Actor", w.picked("anything"))
	}
	kind = strings.TrimSuffix(oneOf(w, splitOutside(kind, '|')...), "?")
	list := func(item func() string) string {
		items := make([]string, oneOf(w, 1, 2, 3, 4, 6, 8))
		for i := range items {
			items[i] = item()
		}
		return "{ " + strings.Join(items, ", ") + " }"
	}
	switch item, isList := strings.CutSuffix(kind, "[]"); {
	case strings.HasPrefix(kind, `"`) && strings.Count(kind, `"`) == 2 && !isList:
		return kind
	case strings.HasPrefix(kind, "fun"):
		if nesting > 0 {
			return "function() " + w.calls(nesting-1) + " end"
		}
		return "function() return all end"
	case isList:
		return list(func() string { return w.value(strings.Trim(item, "()"), min(nesting, 0)) })
	case kind == "number":
		return oneOf(w, "0", "0.5", "1", "2", "3.25", "16", "100", "-4")
	case kind == "integer":
		return strconv.Itoa(w.IntN(9))
	case kind == "boolean":
		return oneOf(w, "true", "false")
	case kind == "string":
		return oneOf(w, `"x"`, `"hit"`, `"a.png"`, `"a.wav"`, `"a.toml"`, `"a.lua"`, `"two words é"`)
	case strings.HasPrefix(kind, "table") || strings.HasPrefix(kind, "{"):
		return oneOf(w, "{}", "{ x = 5, y = 1 }", "{ target = "+w.picked("Actor")+" }", "{ 1, 0.5, 0, 1 }")
	case w.choices[kind] != nil && nesting > -3:
		return w.value(oneOf(w, w.choices[kind]...), nesting-1)
	case w.fields[kind] != nil && strings.HasPrefix(kind, "sandbox.") && nesting > -2:
		return fmt.Sprintf("pool[%q] and %s or %s", kind, w.picked(kind), list(func() string {
			field := oneOf(w, w.fields[kind]...)
			return fmt.Sprintf("[%q] = %s", field.name, w.value(field.kind, nesting-1))
		}))
	}
	return w.picked(kind)
}

func randomFiles(t *testing.T) fstest.MapFS {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 16, 16))); err != nil {
		t.Fatal(err)
	}
	const silence = "RIFF\x26\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x80\x3e\x00\x00\x02\x00\x10\x00data\x02\x00\x00\x00\x00\x00"
	return fstest.MapFS{
		"a.png": {Data: picture.Bytes()}, "a.wav": {Data: []byte(silence)}, "a.toml": {Data: []byte("n = 1")},
		"a.lua": {Data: []byte(`return Actor:extend("A")`)}, "prelude.lua": {Data: []byte(randomPrelude)},
	}
}

// runRandom returns all that a script printed and all that was reported of it.
func runRandom(t *testing.T, files fstest.MapFS, cache *scripting.Cache, reload bool) (said string) {
	var output strings.Builder
	defer func() {
		if failure := recover(); failure != nil {
			said = fmt.Sprintf("internal error, outside any script: %v\n%s", failure, debug.Stack())
		}
	}()
	options := defaultOptions()
	options.Output, options.Cache, options.Verify, options.Game.GC.Slice, options.Game.GC.Interval = &output, cache, true, 500, 0.05
	options.Game.Width, options.Game.Height, options.Game.Grace = 320, 200, 0.1
	options.Limits.Instructions, options.Limits.DriverInstructions, options.Limits.Memory, options.Limits.EventDepth = 1e6, 2e7, 64<<20, 20
	options.Reloadable = reload
	engine, err := scripting.New(options)
	if err != nil {
		t.Fatal(err)
	}
	fmt.Fprintln(&output, engine.RunDriver(files, "main.lua"))
	if reload {
		for _, file := range []string{"main.lua", "a.png", "a.wav", "a.toml", "a.lua"} {
			fmt.Fprintln(&output, engine.Reload(file))
			engine.Game().Step()
		}
	}
	for _, f := range engine.End().Findings {
		fmt.Fprintf(&output, "%s:%d: %s\n", f.Site.File, f.Site.Line, f.Message)
	}
	return output.String()
}

func TestRandomScriptsMeetNoInternalError(t *testing.T) {
	d, files, cache, worked := readDeclared(t), randomFiles(t), &scripting.Cache{}, map[string]bool{}
	scripts := *randomScripts
	if testing.Short() {
		scripts = 5
	}
	fault, seen := regexp.MustCompile(`internal error|runtime error|gc\.verify|^main.lua:\d+: .* near `), map[string]bool{}
	for seed := range scripts {
		script := "require('prelude')\n" + scriptWriter{d, rand.New(rand.NewPCG(uint64(seed), 0))}.script()
		files["main.lua"] = &fstest.MapFile{Data: []byte(script)}
		said := runRandom(t, files, cache, seed%4 == 3)
		for line := range strings.Lines(said) {
			if name, ok := strings.CutPrefix(line, "worked "); ok {
				worked[name] = true
			} else if cause := line[strings.Index(line, " ")+1:]; fault.MatchString(line) && !seen[cause] {
				seen[cause] = true
				t.Errorf("script %d: %s%s", seed, line, evidence(script, line, said))
			}
		}
	}
	t.Logf("%d of %d functions were called without an error", len(worked)-1, len(d.functions))
	if !testing.Short() && len(worked) < len(d.functions)*2/3 {
		t.Error("too few calls get past the checks of their arguments")
	}
}

// evidence returns the line of the script that a message names, or else all that the run said.
func evidence(script, message, said string) string {
	var line int
	if _, err := fmt.Sscanf(message, "main.lua:%d:", &line); err != nil {
		return said
	}
	return strings.Split(script, "\n")[line-1]
}
