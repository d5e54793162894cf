package report

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"slices"
)

//go:embed page.html page.css
var pageFiles embed.FS

// A page is the HTML format, worded and laid out. Its template only escapes and arranges it.
type page struct {
	Command, Verdict, Extent, ToolVersion string
	Outcome                               severity
	Remarks                               []string
	// Run is set for a report; Details and Files for a suite.
	Run     *runView
	Details []specView
	Files   []fileView
}

type runView struct {
	Findings []findingView
	Worlds   []worldView
	// MoreWorlds says how many worlds that were torn down are not listed.
	MoreWorlds string
	Chart      *chart
}

type findingView struct {
	ID, Kind, Headline, Rest, Place, Subject, Help, Fingerprint string
	Severity                                                    severity
	// Group is the title of the group that this finding opens, and Grouped is set for all its members.
	Group   string
	Grouped bool
	// Repeat is set when the finding with this ID is further up the page.
	Repeat                    bool
	Excerpts                  []excerptView
	History, Notes, Traceback []string
	Fixes                     []fixView
	Graph                     *graph
	Pile                      *pileChart
}

type excerptView struct {
	Place, Remark string
	Lines         []lineView
}

type lineView struct {
	Number int
	Text   string
	Guilty bool
}

type worldView struct {
	Name, Status, Span, Reason string
	// Start and Length are percentages of the run.
	Start, Length float64
}

func writePage(w io.Writer, p page) error {
	parsed, err := template.ParseFS(pageFiles, "page.html", "page.css")
	if err != nil {
		return err
	}
	return parsed.Execute(w, p)
}

func (r *Report) page(o Options) page {
	o.Root = "" // the page is read away from the folder where it was made
	return page{
		Command: r.command(), Verdict: r.verdict(o), Extent: r.extent(), ToolVersion: shownName(o.ToolVersion),
		Outcome: r.outcome(o), Remarks: r.remarks(o), Run: r.view(o, nil),
	}
}

// view words a run. If ids is not nil, it holds the findings that the page already shows.
func (r *Report) view(o Options, ids map[cause]string) *runView {
	v := &runView{Chart: drawChart(r)}
	for _, g := range r.groups(o) {
		for i, f := range g.findings {
			id, repeat := ids[f.cause()]
			if ids == nil {
				id = fmt.Sprintf("finding-%d", len(v.Findings)+1)
			} else if !repeat {
				id = fmt.Sprintf("finding-%d", len(ids)+1)
				ids[f.cause()] = id
			}
			view := f.view(o, id, repeat)
			if view.Grouped = g.title != ""; i == 0 {
				view.Group = g.title
			}
			v.Findings = append(v.Findings, view)
		}
	}
	const mostListed = 50
	for _, world := range r.Worlds {
		if len(v.Worlds) < mostListed || world.Status != TornDown {
			v.Worlds = append(v.Worlds, world.view(r.Frames))
		}
	}
	if hidden := len(r.Worlds) - len(v.Worlds); hidden > 0 {
		v.MoreWorlds = "and " + counted(hidden, "more world") + " torn down"
	}
	return v
}

func (f *Finding) view(o Options, id string, repeat bool) findingView {
	v := findingView{
		ID: id, Repeat: repeat, Kind: shownName(string(f.Kind)), Severity: o.severity(f), Place: o.place(f.Site.File, f.Site.Line),
	}
	v.Headline, v.Rest = splitMessage(f.Message, longestMessage)
	if repeat {
		return v
	}
	v.Subject, v.History, v.Notes, v.Traceback = f.subject(), f.history(o), f.notes(o), o.calls(f.Traceback)
	v.Help, v.Fingerprint, v.Graph = shownText(f.Help, longestMessage), f.allowEntry(), drawGraph(f, o)
	v.Excerpts, v.Pile = f.Site.excerpts(o, ""), drawPile(f)
	v.Fixes = f.fixViews(o)
	callers, moreCallers := f.shownCallers(o)
	for _, caller := range callers {
		v.Excerpts = append(v.Excerpts, caller.excerpts(o, caller.words+" here")...)
	}
	v.Notes = append(present(moreCallers), v.Notes...)
	return v
}

// excerpts returns one excerpt, or none if no file is involved.
func (l Location) excerpts(o Options, remark string) []excerptView {
	if l.File == "" {
		return nil
	}
	v := excerptView{Place: o.place(l.File, l.Line), Remark: remark}
	if l.Source != "" {
		for i, text := range slices.Concat(l.Before, []string{l.Source}, l.After) {
			v.Lines = append(v.Lines, lineView{l.Line - len(l.Before) + i, shownSource(text), i == len(l.Before)})
		}
	}
	return []excerptView{v}
}

func (w World) view(frames int) worldView {
	ended := w.Ended
	if w.Status == InPlay {
		ended = frames
	}
	whole := float64(max(1, frames, ended))
	return worldView{
		Name: shownName(w.Name), Status: shownName(string(w.Status)), Reason: shownName(w.Reason),
		Span:  number(w.Began) + "–" + number(ended),
		Start: min(99, rounded(100*float64(w.Began)/whole)), Length: max(1, rounded(100*float64(ended-w.Began)/whole)),
	}
}
