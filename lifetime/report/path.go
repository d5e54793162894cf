package report

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// PathText draws a path as a tree, as a text report does, with no final newline.
func PathText(path []Step) string {
	return strings.TrimSuffix(printed(Options{}, func(p *printer) { p.tree("", &Finding{Path: path}) }), "\n")
}

const viaOmitted = "omitted"

// shortened leaves out the middle of a long path, but never the step to cut.
func shortened(path []Step) []Step {
	const longest, ends = 40, 10
	if len(path) <= longest {
		return path
	}
	var short []Step
	for i, step := range path {
		if i < ends || i >= len(path)-ends || step.Cut && len(short) < longest {
			short = append(short, step)
			continue
		}
		if short[len(short)-1].Via != viaOmitted {
			short = append(short, Step{Holder: step.Holder, Via: viaOmitted})
		}
		gap := &short[len(short)-1]
		gap.Omitted, gap.Target = gap.Omitted+max(1, step.Omitted), step.Target
	}
	return short
}

// A hop is a step in words.
type hop struct {
	label, target string
	place         string
	cut, omitted  bool
	// subject is set when the target is the finding's object, and doomed from there on if that is.
	subject, doomed bool
}

// hops words the finding's path and what lies beyond it.
func (f *Finding) hops(o Options) []hop {
	var hops []hop
	for part, path := range [][]Step{shortened(f.Path), shortened(f.Onward)} {
		for i, step := range path {
			h := hop{
				label: step.label(), target: shownName(step.Target), place: o.place(step.File, step.Line),
				cut: step.Cut, omitted: step.Via == viaOmitted, subject: part == 0 && i == len(path)-1,
			}
			if step.Line > 0 && strings.HasSuffix(step.Target, fmt.Sprintf(" at %s:%d", step.File, step.Line)) {
				h.target = "function" // the place follows
			}
			h.doomed = f.Died != nil && (h.subject || part == 1)
			if h.target == "" && h.subject {
				h.target = f.subject()
			} else if h.target == "" && i+1 < len(path) {
				h.target = shownName(path[i+1].Holder)
			}
			hops = append(hops, h)
		}
	}
	return hops
}

// label words the reference as a script would write it, where a script can.
func (s Step) label() string {
	switch {
	case s.Via == viaOmitted:
		return "… " + counted(s.Omitted, "more reference")
	case s.Via == "field" && isIdentifier(s.Name):
		return "." + shownName(s.Name)
	case s.Via == "field":
		return "[" + quoted(s.Name) + "]"
	case s.Via == "handle":
		return ":get()"
	case s.Via == "root-set":
		return ":add_to_root()"
	case s.Via == "task":
		return s.Via
	case s.Via == "element" && s.Name != "":
		return shownName(s.Name)
	}
	return shownName(s.Via) + prefixed(" ", shownName(s.Name))
}

func isIdentifier(name string) bool {
	for i, r := range name {
		if r > unicode.MaxASCII || r != '_' && !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r)) {
			return false
		}
	}
	return name != ""
}

// inline joins the label and the target on one line, without saying a name twice.
func (h hop) inline() string {
	via, name, named := strings.Cut(h.label, " ")
	switch {
	case h.target == "":
		return h.label
	case h.omitted:
		return h.label + ", to " + h.target
	case !named && isIdentifier(via) && !strings.HasPrefix(h.target, via):
		return via + " " + h.target
	case !named && isIdentifier(via):
		return h.target
	case name == h.target || strings.HasPrefix(h.target, name+` "`) && via == "subsystem":
		return h.label
	case via == "world" && strings.HasPrefix(h.target, "World "):
		return via + strings.TrimPrefix(h.target, "World")
	case strings.HasPrefix(h.target, name+` "`) || strings.HasSuffix(h.target, ` "`+name+`"`):
		if via != "upvalue" && via != "local" && via != "global" {
			return via + " " + h.target
		}
	}
	return h.label + " = " + h.target
}

// columns is the width of printable text in a monospaced font.
func columns(text string) int {
	n := 0
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			n += 2
		case !unicode.Is(unicode.Mn, r):
			n++
		}
	}
	return n
}
