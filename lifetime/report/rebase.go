package report

import "path"

// Rebase puts a folder before the names of the spec's files, for a suite that spans projects.
func (s *Spec) Rebase(folder string) {
	move := func(file *string) {
		if *file != "" {
			*file = path.Join(folder, *file)
		}
	}
	move(&s.Site.File)
	for i := range s.Failures {
		failure := &s.Failures[i]
		move(&failure.Site.File)
		for j := range failure.Traceback {
			move(&failure.Traceback[j].File)
		}
	}
	for _, findings := range [][]Finding{s.Run.Findings, s.Run.Warnings} {
		for i := range findings {
			findings[i].eachFile(move)
		}
	}
}

func (f *Finding) eachFile(visit func(*string)) {
	visit(&f.Site.File)
	if f.Caller != nil {
		visit(&f.Caller.File)
	}
	for _, lines := range [][]Location{f.Callers, f.Closures} {
		for i := range lines {
			visit(&lines[i].File)
		}
	}
	for i := range f.History {
		visit(&f.History[i].File)
	}
	if f.Release != nil {
		visit(&f.Release.File)
	}
	if f.Excuse != nil {
		visit(&f.Excuse.File)
	}
	for _, event := range []*Event{f.Created, f.Died} {
		if event != nil {
			visit(&event.File)
		}
	}
	for _, steps := range [][]Step{f.Path, f.Onward} {
		for i := range steps {
			visit(&steps[i].File)
		}
	}
	for i := range f.Traceback {
		visit(&f.Traceback[i].File)
	}
}
