package report

import (
	"cmp"
	"strconv"
	"strings"
)

// A printer builds the text format. What it is given must already be printable.
type printer struct {
	Options
	out strings.Builder
}

func printed(o Options, draw func(*printer)) string {
	p := &printer{Options: o}
	draw(p)
	return p.out.String()
}

// A style is the parameters of a terminal's "select graphic rendition" sequence.
type style string

const (
	bold   style = "1"
	dim    style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	blue   style = "1;34"
	cyan   style = "1;36"
)

func (s severity) style() style {
	switch s {
	case severityError:
		return red
	case severityWarning, severityAllowed:
		return yellow
	}
	return green
}

func (p *printer) paint(s style, text string) string {
	if !p.Color || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

func (p *printer) line(parts ...string) {
	p.out.WriteString(strings.TrimRight(strings.Join(parts, ""), " "))
	p.out.WriteByte('\n')
}

func (p *printer) lines(indent string, lines []string) {
	for _, line := range lines {
		p.line(indent, line)
	}
}

// arrow marks the line to change. Editors and log matchers look for it.
const arrow = "-->"

// excerpt points at a line of a script and shows it.
func (p *printer) excerpt(pointer string, at Location) {
	if at.File == "" {
		return
	}
	p.line("  ", p.paint(blue, pointer), " ", p.place(at.File, at.Line))
	if at.Source == "" || at.Line <= 0 {
		return
	}
	number := strconv.Itoa(at.Line)
	margin := strings.Repeat(" ", max(2, len(number)))
	p.line(margin, p.paint(blue, " |"))
	p.line(margin[len(number):], p.paint(blue, number+" |"), " ", shownSource(at.Source))
	p.line(margin, p.paint(blue, " |"))
}

func (p *printer) traceback(calls []Call) {
	if len(calls) > 0 {
		p.line("  traceback:")
		p.lines("    ", p.calls(calls))
	}
}

// tree draws the finding's path, with the object's history beside the object.
func (p *printer) tree(indent string, f *Finding) {
	if len(f.Path) == 0 {
		return
	}
	p.line(indent, shownName(f.Path[0].Holder))
	hops := f.hops(p.Options)
	for i, h := range hops {
		var history []string
		if h.subject {
			history = f.history(p.Options)
		}
		branch := indent + p.paint(dim, "└─ ")
		indent += "   "
		place := p.paint(dim, prefixed("   ", h.place))
		switch {
		case h.cut:
			if h.place == p.place(f.Site.File, f.Site.Line) {
				place = ""
			}
			p.line(branch, p.paint(bold, h.label), "  ", p.paint(red, "<- cut this"), place)
		case len(history) > 0:
			p.line(branch, h.label, place)
		default:
			p.line(branch, h.inline(), place)
			continue
		}
		p.object(indent, h.target, history, i+1 < len(hops))
	}
}

// object writes a name with lines beside it. If the tree continues, a rule leads down to it.
func (p *printer) object(indent, name string, beside []string, continues bool) {
	if name == "" && len(beside) == 0 {
		return
	}
	name = cmp.Or(name, "object")
	if len(beside) == 0 {
		p.line(indent, p.paint(bold, name))
		return
	}
	p.line(indent, p.paint(bold, name), "   ", beside[0])
	rule := " "
	if continues {
		rule = p.paint(dim, "│")
	}
	p.lines(indent+rule+strings.Repeat(" ", columns(name)+2), beside[1:])
}
