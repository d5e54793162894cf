package report

import (
	"fmt"
	"strings"
)

// A specView is a spec that failed, or has findings or warnings.
type specView struct {
	specRow
	Place    string
	Failures []failureView
	Run      *runView
}

type failureView struct {
	Headline, Rest string
	Excerpts       []excerptView
	Traceback      []string
}

type fileView struct {
	Name string
	Rows []specRow
}

type specRow struct {
	// ID is that of the spec's details, if it has any.
	ID, Name, Status, Time, Output string
}

func (s *Suite) page(o Options) page {
	o.Root = ""
	p := page{Command: "test", Verdict: s.verdict(), Extent: s.extent(), ToolVersion: shownName(o.ToolVersion), Outcome: s.outcome()}
	ids := map[cause]string{}
	for _, specs := range s.byFile() {
		file := fileView{Name: o.place(specs[0].Site.File, 0)}
		for i := range specs {
			spec := &specs[i]
			row := specRow{
				Name: spec.shownName(), Status: shownName(string(spec.Status)),
				Time: fmt.Sprintf("%.1f ms", 1000*spec.Seconds), Output: shownText(spec.Output, longestOutput),
			}
			if spec.needsDetail() {
				row.ID = fmt.Sprintf("spec-%d", len(p.Details)+1)
				p.Details = append(p.Details, spec.view(o, row, ids))
			}
			file.Rows = append(file.Rows, row)
		}
		p.Files = append(p.Files, file)
	}
	return p
}

func (s *Spec) view(o Options, row specRow, ids map[cause]string) specView {
	v := specView{specRow: row, Place: o.place(s.Site.File, s.Site.Line), Run: s.Run.view(o, ids)}
	for _, f := range s.Failures {
		failure := failureView{Excerpts: f.Site.excerpts(o, ""), Traceback: o.calls(f.calls())}
		failure.Headline, failure.Rest = splitMessage(f.Message, longestFailure)
		v.Failures = append(v.Failures, failure)
	}
	return v
}

func splitMessage(message string, limit int) (headline, rest string) {
	headline, rest, _ = strings.Cut(shownText(message, limit), "\n")
	return headline, rest
}
