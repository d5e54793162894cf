package playtest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestALogJoinsWritesIntoLines(t *testing.T) {
	var l Log
	for _, text := range []string{"a", "b\n\nc"} {
		_, _ = l.Write([]byte(text))
	}
	l.Add(Failure, "d\ne")
	want := []Line{{Printed, "ab"}, {Printed, ""}, {Printed, "c"}, {Failure, "d"}, {Failure, "e"}}
	if diff := cmp.Diff(want, l.Lines); diff != "" {
		t.Error(diff)
	}
}

func TestALogIsBounded(t *testing.T) {
	var l Log
	for i := range 10 * mostLines {
		l.Add(Printed, fmt.Sprint(i))
	}
	for range 3 {
		_, _ = l.Write([]byte(strings.Repeat("x", longestLine-1)))
	}
	last := len(l.Lines) - 1
	if last < mostLines || last > 2*mostLines || len(l.Lines[last].Text) != longestLine || l.Lines[last-1].Text != fmt.Sprint(10*mostLines-1) {
		t.Errorf("%d lines, ending with %.20v", len(l.Lines), l.Lines[last-1:])
	}
}
