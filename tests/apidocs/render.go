package main

import (
	"fmt"
	"slices"
	"strings"
)

// A page gathers Markdown, a paragraph at a time.
type page struct {
	paragraphs []string
	// homes has the link to each class and alias.
	homes map[string]string
}

func (p *page) add(text string) {
	if text = strings.TrimSpace(text); text != "" {
		p.paragraphs = append(p.paragraphs, text)
	}
}

func render(t topic, files []*file, homes map[string]string) string {
	p := &page{homes: homes}
	p.add("# " + t.title)
	p.add(files[0].introduction)
	p.add(fmt.Sprintf("[Guide](../%s.md) · [All of the API](README.md)", t.guide))
	for _, f := range files {
		// What a script calls comes first, and the types of its arguments after.
		for _, s := range f.sections {
			if f.offers(s) {
				p.section(f, s)
			}
		}
		if len(f.functions) > 0 {
			p.add("## Functions")
		}
		for _, fn := range f.functions {
			p.function(fn)
		}
		for _, s := range f.sections {
			if !f.offers(s) {
				p.section(f, s)
			}
		}
	}
	return notice + strings.Join(p.paragraphs, "\n\n") + "\n"
}

func (p *page) section(f *file, s *section) {
	p.add("## " + s.title())
	if s.variable != "" && s.variable == f.returned {
		p.add(fmt.Sprintf("`local %s = require(%q)`", s.variable, f.module))
	}
	p.add(s.description)
	if p.homes[s.base] != "" {
		p.add("It has everything of " + p.kind(s.base) + ".")
	}
	if s.standsFor != "" {
		p.add("Type: " + p.kind(s.standsFor))
	}
	if slices.ContainsFunc(s.choices, func(v value) bool { return v.description != "" }) {
		p.table([]string{"Value", "Meaning"}, s.choices, func(v value) []string { return []string{v.name, v.description} })
	} else if merged := merge(s.choices); len(merged) > 0 {
		p.add(merged[0].name)
	}
	p.table([]string{"Field", "Type", "Meaning"}, s.fields, func(v value) []string {
		if v.isOptional && !strings.HasPrefix(v.kind, "fun(") {
			v.kind += "?"
		}
		return []string{v.name, p.kind(v.kind), v.description}
	})
	for _, fn := range s.functions {
		p.function(fn)
	}
}

func (p *page) table(header []string, values []value, cells func(value) []string) {
	if len(values) == 0 {
		return
	}
	text := "| " + strings.Join(header, " | ") + " |\n" + strings.Repeat("|---", len(header)) + "|\n"
	for _, v := range merge(values) {
		for _, cell := range cells(v) {
			text += "| " + strings.ReplaceAll(cell, "|", `\|`) + " "
		}
		text += "|\n"
	}
	p.add(text)
}

func (p *page) function(fn *function) {
	p.add("### " + signature(fn.name, fn.params))
	for _, params := range fn.overloads {
		if other := signature(fn.name, params); other != signature(fn.name, fn.params) {
			p.add("Or " + other + ".")
		}
	}
	p.add(fn.description)
	if fn.otherNames != nil {
		p.add("Also named `" + strings.Join(fn.otherNames, "`, `") + "`.")
	}
	var list strings.Builder
	for _, v := range merge(fn.params) {
		fmt.Fprintf(&list, "- %s (%s): %s\n", v.name, p.kind(v.kind), v.description)
	}
	for _, v := range merge(fn.results) {
		result := p.kind(v.kind)
		if v.name != "" {
			result = v.name + " (" + result + ")"
		}
		list.WriteString(strings.TrimSuffix("- Returns "+result+": "+v.description, ": ") + "\n")
	}
	p.add(list.String())
}

// signature puts optional parameters in brackets, as Lua's manual does.
func signature(name string, params []value) string {
	var list string
	params = slices.Clone(params)
	if last := len(params) - 1; last > 0 && params[last].name == "..." {
		params[last].isOptional = params[last-1].isOptional
	}
	for i, v := range params {
		opens := v.isOptional && (i == 0 || !params[i-1].isOptional)
		switch {
		case opens && i > 0:
			list += " [, "
		case opens:
			list += "["
		case i > 0:
			list += ", "
		}
		list += v.name
		if v.isOptional && (i+1 == len(params) || !params[i+1].isOptional) {
			list += "]"
		}
	}
	return code(name + "(" + list + ")")
}

// merge sets names as code, and joins those of neighbours that have the same type and description.
func merge(values []value) (merged []value) {
	for i, v := range values {
		if v.name != "" {
			v.name = code(v.name)
		}
		if i > 0 && v.name != "" && v.kind == values[i-1].kind && v.description == values[i-1].description {
			merged[len(merged)-1].name += ", " + v.name
		} else {
			merged = append(merged, v)
		}
	}
	return merged
}

// kind shows a type, as a link if it has a section.
func (p *page) kind(kind string) string {
	kind = strings.Join(slices.Compact(strings.Split(kind, "|")), "|") // T|Level has become Level|Level
	shown := code(strings.ReplaceAll(kind, "sandbox.", ""))
	name, _, _ := strings.Cut(strings.TrimRight(kind, "?[]"), "<")
	if home := p.homes[name]; home != "" {
		return "[" + shown + "](" + home + ")"
	}
	return shown
}

func code(text string) string {
	if strings.Contains(text, "`") {
		return "`` " + text + " ``"
	}
	return "`" + text + "`"
}
