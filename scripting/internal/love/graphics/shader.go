package graphics

import (
	"io/fs"
	"regexp"
	"strings"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

// A shader is a Shader. It is not compiled or applied: only its uniforms are read from the code.
type shader struct {
	core.Thing
	// uniforms has the GLSL type of each, by name.
	uniforms map[string]string
	// size is the length of the code.
	size int
}

func (s *shader) ExtraBytes() int { return s.size }

var (
	glslComment     = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/`)
	glslEntryPoint  = regexp.MustCompile(`\b(?:vec4\s+position|(?:vec4|void)\s+effect)\s*\(`)
	glslDeclaration = regexp.MustCompile(`\b(?:uniform|extern)\s+(?:(?:\w+p|LOVE_HIGHP_OR_MEDIUMP)\s+)?(\w+)\s*(?:\[[^\]]*\])?([^;]*);`)
	glslBrackets    = regexp.MustCompile(`\([^()]*\)|\[[^\]]*\]`)
	glslName        = regexp.MustCompile(`(?:^|,)\s*([A-Za-z_]\w*)`)
)

// uniformsIn returns the type of each uniform that code without comments declares.
func uniformsIn(code string) map[string]string {
	uniforms := map[string]string{}
	for _, declaration := range glslDeclaration.FindAllStringSubmatch(code, -1) {
		for _, name := range glslName.FindAllStringSubmatch(glslBrackets.ReplaceAllString(declaration[2], ""), -1) {
			uniforms[name[1]] = declaration[1]
		}
	}
	return uniforms
}

// codeArgs joins the code in two arguments, each of which may be code, a file or nil, and drops its comments.
func (m *module) codeArgs(c *vm.Call, from int) string {
	var all string
	for i := from; i < from+2; i++ {
		code, isText := vm.AsString(c.Arg(i))
		if c.Arg(i) == vm.Nil && (i > from || c.Arg(i+1) != vm.Nil) {
			continue
		}
		name, _ := core.CleanPath(code)
		if _, err := fs.Stat(m.Files, name); !isText || err == nil && name != "." || strings.Contains(code, ".") && !strings.ContainsAny(code, "; \n") {
			_, bytes := m.FileArg(c, i)
			code = string(bytes)
		}
		m.M.Spend(len(code))
		all += glslComment.ReplaceAllString(code, " ") + "\n"
	}
	if !glslEntryPoint.MatchString(all) {
		c.ArgError(from, "missing 'position' or 'effect' function?")
	}
	return all
}

func (m *module) openShaders() []core.Function {
	m.types.shader = core.NewType[*shader](m.Game, "Shader").Methods([]core.Method[*shader]{
		{Name: "hasUniform", Call: func(c *vm.Call, s *shader) int { return c.Return(vm.Bool(s.typeOf(c.String(2)) != "")) }},
		setter("send", m.send), setter("sendColor", m.send),
	})
	m.types.shader.Answer("getWarnings", vm.String(""))
	return []core.Function{
		{Name: "newShader", Call: func(c *vm.Call) int {
			code := m.codeArgs(c, 1)
			return c.Return(m.types.shader.New(&shader{uniforms: uniformsIn(code), size: len(code)}))
		}},
		{Name: "validateShader", Call: func(c *vm.Call) int {
			core.BoolArg(c, 1)
			m.codeArgs(c, 2)
			return c.Return(vm.True)
		}},
		procedure("setShader", func(c *vm.Call) {
			var next *shader
			if c.Arg(1) != vm.Nil {
				next = core.Arg[*shader](c, 1, "Shader")
				m.Game.Game.Screen.Requests.Notify("The game uses shaders, which are not applied")
			}
			m.shader = next
			m.stats.inFrame.shaderSwitches++
			keep(&m.Held, "shader", next)
		}),
		{Name: "getShader", Call: func(c *vm.Call) int {
			if m.shader == nil {
				return c.Return(vm.Nil)
			}
			return c.Return(m.shader.Value())
		}},
	}
}

// typeOf returns a uniform's type, or nothing. That of a struct's field, as in "lights[0].color", is not known.
func (s *shader) typeOf(name string) string {
	base, _, isField := strings.Cut(name, ".")
	base, _, _ = strings.Cut(base, "[")
	if kind := s.uniforms[base]; kind == "" || !isField {
		return kind
	}
	return "field"
}

// send keeps a uniform's values. It holds textures as LÖVE does, and copies numbers, so that it holds
// none of a script's tables.
func (m *module) send(c *vm.Call, s *shader) {
	name := c.String(2)
	kind := s.typeOf(name)
	_, isData := core.As[core.Data](c.Arg(3))
	_, isLayout := vm.AsString(c.Arg(3))
	switch isTexture := strings.HasSuffix(kind, "Image") || strings.HasPrefix(kind, "sampler"); {
	case kind == "":
		c.Errorf("Shader uniform '%s' does not exist.\nA common error is to define but not use the variable.", name)
	case isTexture:
		core.Arg[*texture](c, 3, "Texture")
	case isData, isLayout && strings.HasPrefix(kind, "mat"):
	case kind == "bool":
		core.BoolArg(c, 3)
	case kind == "float", kind == "number", kind == "int", kind == "uint":
		c.Number(3)
	case strings.Contains(kind, "vec"):
		c.Table(3)
	}
	kept := s.Table(name)
	kept.Clear()
	for _, value := range c.Args(3) {
		m.flatten(kept, value, 0)
	}
}

// flatten appends a value to a list, or the entries of a vector or a matrix.
func (m *module) flatten(to *vm.Table, value vm.Value, depth int) {
	const mostEntries, deepest = 16, 2
	m.M.Spend(1)
	if list, isList := vm.AsTable(value); isList {
		for i := 1; i <= min(list.Len(), mostEntries) && depth < deepest; i++ {
			m.flatten(to, list.GetInt(i), depth+1)
		}
	} else if _, isTexture := core.As[*texture](value); isTexture || vm.NodeOf(value) == nil {
		m.M.SetInt(to, to.Len()+1, core.ToHeld(value))
	}
}
