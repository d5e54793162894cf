package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"strconv"
	"strings"
)

type junitDocument struct {
	XMLName xml.Name `xml:"testsuites"`
	Name    string   `xml:"name,attr"`
	junitCounts
	Suites []junitSuite `xml:"testsuite"`
}

type junitCounts struct {
	Tests    int          `xml:"tests,attr"`
	Failures int          `xml:"failures,attr"`
	Errors   int          `xml:"errors,attr"`
	Skipped  int          `xml:"skipped,attr"`
	Time     junitSeconds `xml:"time,attr"`
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string       `xml:"name,attr"`
	Class   string       `xml:"classname,attr"`
	File    string       `xml:"file,attr,omitempty"`
	Line    int          `xml:"line,attr,omitempty"`
	Time    junitSeconds `xml:"time,attr"`
	Failure *junitText   `xml:"failure"`
	Skipped *junitText   `xml:"skipped"`
	Output  *junitText   `xml:"system-out"`
}

type junitText struct {
	Message string `xml:"message,attr,omitempty"`
	Type    string `xml:"type,attr,omitempty"`
	Body    string `xml:",cdata"`
}

// junitSeconds is written without an exponent, which readers of JUnit refuse.
type junitSeconds float64

func (s junitSeconds) MarshalText() ([]byte, error) {
	return strconv.AppendFloat(nil, float64(s), 'f', 3, 64), nil
}

func (c *junitCounts) add(test junitCase) {
	c.Tests++
	c.Time += test.Time
	if test.Failure != nil {
		c.Failures++
	}
	if test.Skipped != nil {
		c.Skipped++
	}
}

// nameApart numbers the cases that share a class and a name, since GitLab keeps only the first.
func nameApart(suites []junitSuite) {
	type key struct{ class, name string }
	taken, repeats := map[key]bool{}, map[key]int{}
	for _, suite := range suites {
		for _, test := range suite.Cases {
			taken[key{test.Class, test.Name}] = true
		}
	}
	for _, suite := range suites {
		for i := range suite.Cases {
			test := &suite.Cases[i]
			given := key{test.Class, test.Name}
			if repeats[given]++; repeats[given] == 1 {
				continue
			}
			for ; ; repeats[given]++ {
				if test.Name = fmt.Sprintf("%s (%d)", given.name, repeats[given]); !taken[key{test.Class, test.Name}] {
					break
				}
			}
			taken[key{test.Class, test.Name}] = true
		}
	}
}

func writeJUnit(w io.Writer, suites []junitSuite) error {
	doc := junitDocument{Name: "sandbox", Suites: suites}
	nameApart(suites)
	for i := range suites {
		for _, test := range suites[i].Cases {
			suites[i].add(test)
			doc.add(test)
		}
	}
	encoded, err := xml.MarshalIndent(doc, "", "  ")
	if err == nil {
		_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, encoded)
	}
	return err
}

// junit makes a test of each finding. A run with none is one test that passes.
func (r *Report) junit(o Options) []junitSuite {
	o.Color = false
	suite := junitSuite{Name: "sandbox " + r.command()}
	for _, f := range r.all() {
		test := junitCase{
			Name:  strings.Join(present(shownName(string(f.Kind)), shownName(f.Class), shownName(f.Fingerprint)), " "),
			Class: suite.Name, File: o.place(f.Site.File, 0), Line: f.Site.Line,
		}
		body := printed(o, func(p *printer) { p.finding(&f) })
		switch o.severity(&f) {
		case severityError:
			test.Failure = &junitText{Message: f.headline(), Type: shownName(string(f.Kind)), Body: body}
		case severityAllowed:
			test.Skipped, test.Output = &junitText{Message: cmp.Or(f.Excuse.words(o), "listed in report.allow")}, &junitText{Body: body}
		case severityWarning:
			test.Output = &junitText{Body: body}
		}
		suite.Cases = append(suite.Cases, test)
	}
	if len(suite.Cases) == 0 && !r.Interrupted {
		suite.Cases = []junitCase{{Name: "clean teardown", Class: suite.Name, Output: &junitText{Body: printed(o, r.text)}}}
	}
	return []junitSuite{suite}
}

func (s *Suite) junit(o Options) []junitSuite {
	o.Color = false
	var suites []junitSuite
	for _, specs := range s.byFile() {
		suite := junitSuite{Name: o.place(specs[0].Site.File, 0)}
		for i := range specs {
			suite.Cases = append(suite.Cases, specs[i].junit(o, suite.Name))
		}
		suites = append(suites, suite)
	}
	return suites
}

func (s *Spec) junit(o Options, file string) junitCase {
	test := junitCase{Name: s.shownName(), Class: file, File: file, Line: s.Site.Line, Time: junitSeconds(s.Seconds)}
	problems := strings.TrimSuffix(printed(o, func(p *printer) { p.problems(s, map[cause]bool{}) }), "\n")
	switch s.Status {
	case Failed:
		// Many readers show only one failure of a test, so this one holds them all.
		test.Failure, problems = &junitText{Body: problems}, ""
		test.Failure.Type, test.Failure.Message = s.firstProblem(o)
	case Pending:
		test.Skipped = &junitText{Message: "pending"}
	}
	if output := strings.Join(present(shownText(s.Output, longestOutput), problems), "\n\n"); output != "" {
		test.Output = &junitText{Body: output}
	}
	return test
}

func (s *Spec) firstProblem(o Options) (kind, message string) {
	if len(s.Failures) > 0 {
		return "failure", shownLines(s.Failures[0].Message, longestMessage)[0]
	}
	for _, f := range s.Run.all() {
		if o.severity(&f) == severityError {
			return shownName(string(f.Kind)), f.headline()
		}
	}
	return "failure", "failed"
}
