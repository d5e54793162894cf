package report

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the golden files")

type writable interface {
	Write(io.Writer, Format, Options) error
}

func formats() []Format { return []Format{Text, JSON, JUnit, SARIF, HTML} }

func written(t *testing.T, d writable, f Format, o Options) string {
	t.Helper()
	var b strings.Builder
	must(t, d.Write(&b, f, o))
	return b.String()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, clip(text, 4000))
		}
	}
}

func TestGolden(t *testing.T) {
	// The style sheet is left out, so that a change of colour is not a change to every file.
	style := regexp.MustCompile(`(?s)<style>.*</style>`)
	for name, d := range map[string]writable{"report": sampleReport(), "clean": cleanReport(), "suite": sampleSuite()} {
		for _, f := range formats() {
			t.Run(name+"."+string(f), func(t *testing.T) {
				got := style.ReplaceAllString(written(t, d, f, Options{ToolVersion: "1.2.3"}), "<style></style>")
				file := filepath.Join("testdata", name+"."+string(f))
				if *update {
					must(t, os.WriteFile(file, []byte(got), 0o600))
				}
				want, err := os.ReadFile(file)
				must(t, err)
				same(t, strings.ReplaceAll(got, "\r\n", "\n"), strings.ReplaceAll(string(want), "\r\n", "\n"))
			})
		}
	}
}

const hostile = "</script></style></title><img src=x onerror=alert(1)>]]>\"'&[a](b)\x00\x1b[2J\r\u009b\u202e\uffff\xff\xc3\né"

func hostileDocuments(text string) []writable {
	return []writable{withText(sampleReport(), text), withText(sampleSuite(), text)}
}

func TestHostileTextStaysText(t *testing.T) {
	for _, d := range hostileDocuments(hostile) {
		for _, f := range formats() {
			got := written(t, d, f, Options{Root: hostile, ToolVersion: hostile})
			steers := func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
			if !utf8.ValidString(got) || strings.ContainsFunc(got, steers) {
				t.Errorf("%s has a control character or invalid UTF-8", f)
			}
			switch f {
			case Text:
				contains(t, got, `]]>"'&[a](b)\x00\x1b[2J\x0d\u009b\u202e\uffff\xff\xc3`)
			case JSON:
				var doc struct{ Findings []Finding }
				must(t, json.Unmarshal([]byte(got), &doc))
				same(t, doc.Findings[0].Class, string([]rune(hostile)))
			case JUnit:
				var doc junitDocumentRead
				must(t, xml.Unmarshal([]byte(got), &doc))
				contains(t, strings.Join(doc.Failures, ""), "<img src=x onerror=alert(1)>]]>")
			case SARIF:
				var doc sarifLog
				must(t, json.Unmarshal([]byte(got), &doc))
				contains(t, doc.Runs[0].Results[0].Message.Text, "[a] (b)")
			case HTML:
				same(t, strings.Count(got, "<img")+strings.Count(got, "</script"), 0)
				contains(t, got, "&lt;img src=x onerror=alert(1)&gt;")
			}
		}
	}
}

type junitDocumentRead struct {
	Failures []string `xml:"testsuite>testcase>failure"`
}

func TestHugeNamesAreShortened(t *testing.T) {
	report := withText(&Report{Findings: []Finding{killcamLeak()}}, strings.Repeat("é", 1<<20))
	for _, f := range []Format{Text, JUnit, HTML} {
		if got := written(t, report, f, Options{}); len(got) > 64<<10 || strings.Contains(got, `\x`) {
			t.Errorf("%s has %d bytes, or a character was cut in two", f, len(got))
		}
	}
}

func TestColourAddsOnlyColour(t *testing.T) {
	for _, d := range []writable{sampleReport(), sampleSuite()} {
		coloured := written(t, d, Text, Options{Color: true})
		contains(t, coloured, "\x1b[1;31m<- cut this\x1b[0m")
		same(t, regexp.MustCompile("\x1b\\[[0-9;]+m").ReplaceAllString(coloured, ""), written(t, d, Text, Options{}))
		for _, f := range formats()[1:] {
			same(t, written(t, d, f, Options{Color: true}), written(t, d, f, Options{}))
		}
	}
}

func TestRoot(t *testing.T) {
	r := sampleReport()
	contains(t, written(t, r, Text, Options{Root: "."}), "--> mods/killcam/init.lua:14\n")
	contains(t, written(t, r, Text, Options{Root: "my game"}), "--> my game/mods/killcam/init.lua:14\n", "spawned at my game/mods/arena/init.lua:22")
	contains(t, written(t, r, SARIF, Options{Root: "a:b é"}), `"uri": "./a:b%20%C3%A9/mods/killcam/init.lua"`)
	contains(t, written(t, r, SARIF, Options{Root: t.TempDir()}), `"uri": "file:///`, `"uri": "mods/killcam/init.lua"`, `"uriBaseId": "PROJECT"`)
	same(t, written(t, r, JSON, Options{Root: "x"}), written(t, r, JSON, Options{}))
}

func TestStrictFailsOnWarnings(t *testing.T) {
	r := &Report{Warnings: sampleReport().Warnings}
	for f, want := range map[Format][2]string{
		Text:  {"1 warning (", "1 warning; --strict fails on warnings ("},
		JUnit: {`failures="0"`, `failures="1"`},
		SARIF: {"\"level\": \"warning\",\n", "\"level\": \"error\",\n"},
		HTML:  {`class="summary warning"`, `class="summary error"`},
	} {
		contains(t, written(t, r, f, Options{}), want[0])
		contains(t, written(t, r, f, Options{Strict: true}), want[1])
	}
}

func TestEmptyValuesAreWritten(t *testing.T) {
	bare := Report{Findings: []Finding{{}, {Path: []Step{{}}}}, Worlds: []World{{}}, Timeline: []Sample{{}, {}}}
	for _, d := range []writable{&Report{}, &bare, &Suite{}, &Suite{Specs: []Spec{{Status: Failed, Run: bare, Failures: []Failure{{}}}}}} {
		for _, f := range formats() {
			if got := written(t, d, f, Options{}); strings.Contains(got, "null") || strings.Contains(got, "NaN") {
				t.Errorf("%s:\n%s", f, got)
			}
		}
	}
}

func TestWriteErrors(t *testing.T) {
	reader, closed := io.Pipe()
	must(t, reader.Close())
	for _, f := range formats() {
		if err := cleanReport().Write(closed, f, Options{}); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%s: got %v", f, err)
		}
	}
	contains(t, cleanReport().Write(io.Discard, "yaml", Options{}).Error(), `unknown format "yaml"`)
}

func TestPathText(t *testing.T) {
	same(t, PathText(nil), "")
	same(t, PathText([]Step{
		{Holder: "game", Via: "subsystem", Name: "Killcam"},
		{Holder: "Killcam", Via: "field", Name: "target", Target: `Enemy "a"`},
	}), "game\n└─ subsystem Killcam\n   └─ .target = Enemy \"a\"")

	long := make([]Step, 100_000)
	for i := range long {
		long[i] = Step{Holder: "table", Via: "field", Name: "next", Cut: i == 500}
	}
	got := PathText(long)
	contains(t, got, "… 490 more references", ".next  <- cut this", "… 99,489 more references")
	same(t, strings.Count(got, ".next"), 21)
}

func TestManualShowsTheTextFormat(t *testing.T) {
	manual, err := os.ReadFile("../../docs/reference/reports.md")
	must(t, err)
	leak := killcamLeak()
	contains(t, strings.ReplaceAll(string(manual), "\r\n", "\n"), printed(Options{}, func(p *printer) { p.finding(&leak) }))
}
