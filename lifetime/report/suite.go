package report

// A Suite is the result of running specs, in a stable order.
type Suite struct {
	Specs []Spec
	// Seed is the game's seed and, if Shuffled, the seed of the order.
	Seed     int64
	Shuffled bool
	Seconds  float64
	// Interrupted is set if the specs were stopped early, and these are the ones that ran.
	Interrupted bool
}

// A Spec is the result of one `it`.
type Spec struct {
	// Name is the descriptions of its `describe` blocks and its own, joined by spaces.
	Name   string
	Site   Location
	Status SpecStatus
	// Failures are its failed assertions, errors and unmet expectations.
	Failures []Failure
	// Run is its game's report, without the findings and warnings that it expected.
	Run Report
	// Output is what it printed.
	Output  string
	Seconds float64
}

// SpecStatus is a spec's outcome.
type SpecStatus string

// The outcomes of a spec.
const (
	Passed  SpecStatus = "passed"
	Failed  SpecStatus = "failed"
	Pending SpecStatus = "pending"
)

// A Failure is one reason why a spec failed, other than a finding.
type Failure struct {
	// Message may have several lines, such as a diff.
	Message   string   `json:"message"`
	Site      Location `json:"site"`
	Traceback []Call   `json:"traceback,omitempty"`
}

// calls is the traceback, unless that only repeats the site.
func (f Failure) calls() []Call {
	if len(f.Traceback) == 1 && f.Traceback[0].File == f.Site.File && f.Traceback[0].Line == f.Site.Line {
		return nil
	}
	return f.Traceback
}

// Failed reports whether any spec failed.
func (s *Suite) Failed() bool {
	return tally(s.Specs).Failed > 0
}

type specCounts struct {
	Total   int `json:"total"`
	Passed  int `json:"passed"`
	Failed  int `json:"failed"`
	Pending int `json:"pending"`
}

func tally(specs []Spec) specCounts {
	counts := specCounts{Total: len(specs)}
	for i := range specs {
		switch specs[i].Status {
		case Passed:
			counts.Passed++
		case Failed:
			counts.Failed++
		case Pending:
			counts.Pending++
		}
	}
	return counts
}

// byFile groups the specs by file, in the order in which each file first appears.
func (s *Suite) byFile() [][]Spec {
	var groups [][]Spec
	index := map[string]int{}
	for _, spec := range s.Specs {
		i, seen := index[spec.Site.File]
		if !seen {
			i, index[spec.Site.File] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], spec)
	}
	return groups
}

// needsDetail reports whether there is more to say of the spec than its status.
func (s *Spec) needsDetail() bool {
	return s.Status == Failed || len(s.Run.Findings)+len(s.Run.Warnings) > 0
}

// A cause identifies a finding across specs: one leaky mod gives the same finding in each.
type cause struct {
	kind                     Kind
	fingerprint, class, file string
	line                     int
	error                    string
}

func (f *Finding) cause() cause {
	c := cause{kind: f.Kind, fingerprint: f.Fingerprint, class: f.Class, file: f.Site.File, line: f.Site.Line}
	if f.Kind == ScriptError {
		c.error = f.Message
	}
	return c
}
