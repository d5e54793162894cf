package report

import (
	"encoding/json"
	"fmt"
	"io"
	"unicode"
)

func (r *Report) writeJSON(w io.Writer) error {
	whole := *r
	whole.Version, whole.Worlds = Version, orEmpty(r.Worlds)
	whole.Findings, whole.Warnings = withLists(r.Findings), withLists(r.Warnings)
	whole.Suspects = withLists(r.Suspects)
	return encodeJSON(w, whole)
}

type suiteJSON struct {
	Version     int           `json:"version"`
	Seed        int64         `json:"seed"`
	Shuffled    bool          `json:"shuffled"`
	Seconds     float64       `json:"seconds"`
	Interrupted bool          `json:"interrupted,omitempty"`
	Summary     specCounts    `json:"summary"`
	Specs       []specJSON    `json:"specs"`
	Findings    []specFinding `json:"findings"`
	Warnings    []specFinding `json:"warnings"`
}

type specJSON struct {
	Name     string     `json:"name"`
	Site     Location   `json:"site"`
	Status   SpecStatus `json:"status"`
	Failures []Failure  `json:"failures"`
	Frames   int        `json:"frames"`
	Worlds   []World    `json:"worlds"`
	Findings []Finding  `json:"findings"`
	Warnings []Finding  `json:"warnings"`
	Output   string     `json:"output"`
	Seconds  float64    `json:"seconds"`
}

type specFinding struct {
	Spec string `json:"spec"`
	Finding
}

func (s *Suite) writeJSON(w io.Writer) error {
	doc := suiteJSON{
		Version: Version, Seed: s.Seed, Shuffled: s.Shuffled, Seconds: s.Seconds, Interrupted: s.Interrupted, Summary: tally(s.Specs),
		Specs: []specJSON{}, Findings: []specFinding{}, Warnings: []specFinding{},
	}
	for _, spec := range s.Specs {
		entry := specJSON{
			Name: spec.Name, Site: spec.Site, Status: spec.Status, Failures: orEmpty(spec.Failures),
			Frames: spec.Run.Frames, Worlds: orEmpty(spec.Run.Worlds),
			Findings: withLists(spec.Run.Findings), Warnings: withLists(spec.Run.Warnings),
			Output: spec.Output, Seconds: spec.Seconds,
		}
		doc.Specs = append(doc.Specs, entry)
		for _, f := range entry.Findings {
			doc.Findings = append(doc.Findings, specFinding{spec.Name, f})
		}
		for _, f := range entry.Warnings {
			doc.Warnings = append(doc.Warnings, specFinding{spec.Name, f})
		}
	}
	return encodeJSON(w, doc)
}

// withLists copies findings so that no list is written as null.
func withLists(findings []Finding) []Finding {
	copies := make([]Finding, len(findings))
	for i, f := range findings {
		f.Path, f.Blocks = orEmpty(f.Path), orEmpty(f.Blocks)
		copies[i] = f
	}
	return copies
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

// encodeJSON also escapes the characters that JSON permits but a terminal would obey.
func encodeJSON[T any](w io.Writer, document T) error {
	encoded, err := json.MarshalIndent(document, "", "  ")
	if err != nil {
		return err
	}
	safe := make([]byte, 0, len(encoded)+1)
	for _, r := range string(encoded) {
		if r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			safe = fmt.Appendf(safe, `\u%04x`, r)
		} else {
			safe = append(safe, string(r)...)
		}
	}
	_, err = w.Write(append(safe, '\n'))
	return err
}
