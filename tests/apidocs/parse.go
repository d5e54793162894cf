package main

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	annotationLine = regexp.MustCompile(`^---@(\w+) *(.*)`)
	functionLine   = regexp.MustCompile(`^function (?:(\w+)([.:]))?(\w+)\(`)
	variableLine   = regexp.MustCompile(`^(local )?(\w+) = (\S+)$`)
	classHeader    = regexp.MustCompile(`^([\w.]+)(?:<T>)?(?:: ([\w.]+))?`)
	typeVariable   = regexp.MustCompile(`\bT\b`)
)

// A parser reads the annotations of the Lua language server that the definitions use, a line at a time.
type parser struct {
	file
	// The rest is what has been read since the last blank line.
	comment []string
	section *section
	next    function
	// generic is what the next function's T stands for.
	generic string
}

func parse(name, text string) (*file, error) {
	p, inIntroduction := &parser{}, true
	for i, line := range strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n") {
		if inIntroduction = inIntroduction && line != ""; inIntroduction && i > 0 {
			p.introduction += strings.TrimPrefix(strings.TrimPrefix(line, "--"), " ") + "\n"
		} else if err := p.line(line); err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, i+1, err)
		}
	}
	return &p.file, nil
}

func (p *parser) line(line string) error {
	if m := annotationLine.FindStringSubmatch(line); m != nil {
		return p.annotation(m[1], m[2])
	} else if m := functionLine.FindStringSubmatch(line); m != nil {
		return p.function(m[1], m[2], m[3])
	} else if m := variableLine.FindStringSubmatch(line); m != nil {
		p.variable(m[2], m[3], m[1] == "")
	} else if choice, ok := strings.CutPrefix(line, "---| "); ok && p.section != nil {
		name, description, _ := strings.Cut(choice, " # ")
		p.section.choices = append(p.section.choices, value{name: name, description: description})
	} else if text, ok := strings.CutPrefix(line, "---"); ok {
		p.comment = append(p.comment, text)
	} else if returned, ok := strings.CutPrefix(line, "return "); ok {
		p.returned = returned
	} else if line == "" {
		*p = parser{file: p.file}
	} else if !strings.HasPrefix(line, "-- ") {
		return fmt.Errorf("cannot read %q", line)
	}
	return nil
}

func (p *parser) annotation(tag, rest string) error {
	switch tag {
	case "meta":
		p.module = strings.TrimPrefix(rest, "_")
	case "class":
		m := classHeader.FindStringSubmatch(rest)
		if m == nil {
			return errors.New("the class has no name")
		}
		p.open(&section{name: m[1], base: m[2]})
	case "alias":
		name, kind, _ := strings.Cut(rest, " ")
		p.open(&section{name: name, standsFor: kind})
	case "type": // of the variable that follows
		p.open(&section{standsFor: rest})
	case "field":
		if p.section == nil {
			return errors.New("the field has no class")
		}
		p.section.fields = append(p.section.fields, namedValue(rest))
	case "generic":
		_, p.generic, _ = strings.Cut(rest, ": ")
	case "param":
		p.next.params = append(p.next.params, namedValue(rest))
	case "return":
		kind, rest := cutType(rest, ' ')
		name, description, _ := strings.Cut(rest, " ")
		p.next.results = append(p.next.results, value{name: name, kind: kind, description: description})
	case "overload":
		p.next.overloads = append(p.next.overloads, parameters(rest))
	case "deprecated":
	default:
		return fmt.Errorf("the reference cannot show @%s", tag)
	}
	return nil
}

func (p *parser) open(s *section) {
	s.description, p.comment = strings.Join(p.comment, "\n"), nil
	p.section, p.sections = s, append(p.sections, s)
}

func (p *parser) variable(name, assigned string, isGlobal bool) {
	if p.section != nil {
		p.section.variable, p.section.isGlobal = name, isGlobal
	}
	for _, fn := range p.functions {
		if fn.name == assigned {
			fn.otherNames = append(fn.otherNames, name)
		}
	}
}

func (p *parser) function(owner, separator, name string) error {
	fn := p.next
	// A method is declared with a dot when its self needs a generic type.
	if len(fn.params) > 0 && fn.params[0].name == "self" {
		separator, fn.params, p.generic = ":", fn.params[1:], owner
	}
	fn.name, fn.description = owner+separator+name, strings.Join(p.comment, "\n")
	if fn.description == "" {
		return fmt.Errorf("%s has no description", fn.name)
	}
	for _, param := range fn.params {
		if param.description == "" {
			return fmt.Errorf("the parameter %s of %s has no description", param.name, fn.name)
		}
	}
	for _, values := range [][]value{fn.params, fn.results} {
		for i := range values {
			values[i].kind = typeVariable.ReplaceAllString(values[i].kind, cmp.Or(p.generic, "any"))
		}
	}
	if i := slices.IndexFunc(p.sections, func(s *section) bool { return s.variable == owner }); owner != "" && i >= 0 {
		p.sections[i].functions = append(p.sections[i].functions, &fn)
	} else {
		p.functions = append(p.functions, &fn)
	}
	return nil
}

// namedValue reads "name? type Description.".
func namedValue(text string) (v value) {
	v.name, text, _ = strings.Cut(text, " ")
	v.name, v.isOptional = strings.CutSuffix(v.name, "?")
	v.kind, v.description = cutType(text, ' ')
	return v
}

// parameters reads those of "fun(a: type, b?: type): result".
func parameters(text string) (params []value) {
	list, _ := cutType(strings.TrimPrefix(text, "fun("), ')')
	for list != "" {
		var param string
		param, list = cutType(list, ',')
		if v := namedValue(strings.Replace(strings.TrimSpace(param), ":", "", 1)); v.name != "self" {
			params = append(params, v)
		}
	}
	return params
}

// cutType cuts at the first separator that is outside all brackets. The space in "fun(): result" is part of the type.
func cutType(text string, separator byte) (kind, rest string) {
	depth := 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == separator && depth == 0 && (c != ' ' || !strings.HasSuffix(text[:i], ":")):
			return text[:i], text[i+1:]
		case strings.IndexByte("({[<", c) >= 0:
			depth++
		case strings.IndexByte(")}]>", c) >= 0:
			depth--
		}
	}
	return text, ""
}
