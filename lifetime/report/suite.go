package report

// A Suite is the result of running specs, in a stable order.
type Suite struct {
	Specs []Spec
	// Seed is the game's seed and, if Shuffled, the seed of the order.
	Seed     int64
	Shuffled bool
	Seconds  float64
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
	Message   string
	Site      Location
	Traceback []Call
}
