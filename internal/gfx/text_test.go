package gfx

import (
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// bars returns an image font whose letters are 4 pixels wide, and whose space is 2.
func bars(t *testing.T, letters string) *Font {
	t.Helper()
	pixels := NewPixels(14, 5)
	for x := range 14 {
		if x%5 != 0 && x != 13 {
			pixels.Set(x, 0, White())
		}
	}
	font, err := NewImageFont(pixels.Snapshot(), letters, 0)
	if err != nil {
		t.Fatal(err)
	}
	return font
}

func TestWrapping(t *testing.T) {
	font := bars(t, "ab ")
	for text, want := range map[string]string{
		"ab ab ab":  "ab ab |ab",
		"abababab":  "abab|abab",
		"a ababab":  "a |abab|ab",
		"ab     ab": "ab     |ab",
		"a\n\nb\n":  "a||b|",
		"":          "",
	} {
		var lines []string
		for line := range font.Wrap(text, 18) {
			if lines = append(lines, text[line.From:line.To]); line.Width != font.Width(strings.TrimRight(lines[len(lines)-1], " ")) {
				t.Errorf("%q: a line is %g wide", text, line.Width)
			}
		}
		if got := strings.Join(lines, "|"); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestAlignment(t *testing.T) {
	for align, want := range map[Alignment][]float64{0: {0}, 0.5: {3}, 1: {7}, Justify: {0, 9, 18}} {
		var got []float64
		for _, run := range bars(t, "ab ").LayOut(nil, []Span{{"a b a", White()}}, 23, align).Runs {
			got = append(got, run.X)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("at %g: %s", align, diff)
		}
	}
}

func TestAFallbackGivesMissingLetters(t *testing.T) {
	font := bars(t, "ab ")
	if font.Has('x') || font.Width("ax") != 4 {
		t.Errorf("without a fallback the width is %g", font.Width("ax"))
	}
	outline := NewFont(GoRegular(), 20, true)
	font.SetFallbacks([]*Font{bars(t, "xyz"), outline})
	if got := font.Width("axé"); !font.Has('x') || font.Has('一') || got != 8+outline.Width("é") {
		t.Errorf("the width is %g", got)
	}
}

// The figures are those that LÖVE 11.4 gives for the same file.
func TestMetricsAreLoves(t *testing.T) {
	for size, want := range map[int][]float64{12: {14, 12, -3, 241}, 14: {16, 14, -3, 285}, 48: {55, 46, -11, 958}} {
		f := NewFont(GoRegular(), size, true)
		got := []float64{f.Height(), f.Ascent(), f.Descent(), f.Width("The quick brown fox jumps over the lazy dog")}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("at %d: %s", size, diff)
		}
	}
}

func TestLettersArePaintedOnlyByReaders(t *testing.T) {
	var frame Frame
	p := painterOn(&frame)
	p.Text("Hi", p.Transform, math.Inf(1), 0)
	if len(p.builtIn.glyphs.byKey) > 0 {
		t.Error("recording has painted letters")
	}
	inked := 0
	for i, part := range frame.Render().Pixels {
		if i%4 == 0 && part > 128 {
			inked++
		}
	}
	if inked < 20 || inked > 80 {
		t.Errorf("%d pixels are inked", inked)
	}
}
