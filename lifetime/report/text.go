package report

import "strings"

func (r *Report) text(p *printer) {
	for _, g := range r.groups(p.Options) {
		if g.title != "" {
			p.line(p.paint(bold, "== "+g.title))
			p.line()
		}
		for i, f := range g.findings {
			if before := g.findings[max(i-1, 0)].Site; i > 0 && before.File == f.Site.File && before.Line == f.Site.Line {
				f.Site.Source = "" // it is just above
			}
			p.finding(&f)
			p.line()
		}
	}
	p.lines("", r.remarks(p.Options))
	p.line(p.paint(r.outcome(p.Options).style(), r.verdict(p.Options)), " (", r.extent(), ")")
}

func (p *printer) heading(f *Finding) {
	var tag string
	switch {
	case f.Allowed:
		tag = " [allowed]"
	case f.Kind.IsWarning():
		tag = " [warning]"
	}
	style := p.severity(f).style()
	p.line(p.paint(style, shownName(string(f.Kind))), p.paint(bold, ": "+f.headline()), p.paint(style, tag))
}

func (p *printer) finding(f *Finding) {
	p.heading(f)
	p.lines("    ", shownLines(f.Message, longestMessage)[1:])
	p.excerpt(arrow, f.Site)
	callers, moreCallers := f.shownCallers(p.Options)
	for _, caller := range callers {
		p.excerpt(caller.words, caller.Location)
	}
	p.lines("  ", present(moreCallers))
	if history := f.history(p.Options); len(f.Path) > 0 {
		p.tree("  ", f)
		p.line()
	} else if len(history) > 0 {
		p.object("  ", f.subject(), history, false)
		p.line()
	}
	p.traceback(f.Traceback)
	p.lines("  ", f.notes(p.Options))
	if f.Help != "" {
		help := shownLines(f.Help, longestMessage)
		p.line("  ", p.paint(cyan, "help:"), " ", help[0])
		p.lines("        ", help[1:])
	}
	if f.Fingerprint != "" {
		p.line("  ", p.paint(dim, "fingerprint: "+f.allowEntry()))
	}
}

func (s *Suite) text(p *printer) {
	for i := range s.Specs {
		spec := &s.Specs[i]
		if i == 0 || spec.Site.File != s.Specs[i-1].Site.File {
			p.line(p.paint(bold, p.place(spec.Site.File, 0)))
		}
		p.line("  ", p.status(spec.Status, len(Pending)), " ", spec.shownName())
		if !spec.needsDetail() {
			p.output("          ", spec.Output)
		}
	}
	p.line()
	shown := map[cause]bool{}
	for i := range s.Specs {
		if spec := &s.Specs[i]; spec.needsDetail() {
			p.line(p.status(spec.Status, 0), " ", p.paint(bold, spec.shownName()), p.paint(dim, prefixed("   ", p.place(spec.Site.File, spec.Site.Line))))
			p.line()
			p.problems(spec, shown)
			if spec.Output != "" {
				p.line("output:")
				p.output("  ", spec.Output)
				p.line()
			}
		}
	}
	p.line(p.paint(s.outcome().style(), s.verdict()), " (", s.extent(), ")")
}

func (s *Spec) shownName() string { return Printable(clip(s.Name, longestFile)) }

func (p *printer) status(status SpecStatus, width int) string {
	word, style := "ok", green
	switch status {
	case Failed:
		word, style = "FAILED", red
	case Pending:
		word, style = "pending", yellow
	}
	return p.paint(style, word) + strings.Repeat(" ", max(0, width-len(word)))
}

func (p *printer) output(indent, text string) {
	if text != "" {
		p.lines(indent+p.paint(dim, "|")+" ", shownLines(text, longestOutput))
	}
}

// problems writes a spec's failures and findings. A finding that was shown before is only named.
func (p *printer) problems(spec *Spec, shown map[cause]bool) {
	for _, failure := range spec.Failures {
		p.failure(failure)
		p.line()
	}
	for _, f := range spec.Run.all() {
		if shown[f.cause()] {
			p.heading(&f)
			p.excerpt(arrow, Location{File: f.Site.File, Line: f.Site.Line})
			p.line("  ", p.paint(dim, "shown in full above"))
		} else {
			p.finding(&f)
		}
		shown[f.cause()] = true
		p.line()
	}
}

func (p *printer) failure(f Failure) {
	message := shownLines(f.Message, longestFailure)
	p.line(p.paint(red, "failure"), p.paint(bold, ": "+message[0]))
	p.excerpt(arrow, f.Site)
	p.lines("  ", message[1:])
	p.traceback(f.calls())
}
