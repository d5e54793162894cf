package fix

import (
	"cmp"
	"fmt"
	"hash/crc64"
	"slices"
	"strings"

	"sandbox/internal/spelling"
)

func number(n int) string { return spelling.Number(n) }

// shortened keeps the start of a long line and a checksum of it all, so that a chatty game costs little to remember.
func shortened(line string) string {
	const longest = 200
	if len(line) <= longest {
		return line
	}
	return fmt.Sprintf("%s… (%x)", strings.ToValidUTF8(line[:longest/2], ""), crc64.Checksum([]byte(line), crc64.MakeTable(crc64.ISO)))
}

func (d deed) String() string {
	if d.verb == quits {
		return "quits"
	}
	return fmt.Sprintf([...]string{"prints %q", "plays %s", "stops %s", "spawns a %s", "destroys a %s"}[d.verb], d.what)
}

func (t *playthrough) frame(n int) frame {
	if n < len(t.frames) {
		return t.frames[n]
	}
	return frame{}
}

// differenceFrom returns the first way in which another playthrough is not this one, or nil.
func (t *playthrough) differenceFrom(edited *playthrough) error {
	for n := range max(len(t.frames), len(edited.frames)) {
		if what := t.frame(n).differenceFrom(edited.frame(n)); what != "" {
			return inFrame(n, what)
		}
	}
	return nil
}

func (f frame) differenceFrom(edited frame) string {
	return cmp.Or(differenceInDeeds(f.deeds, edited.deeds), differenceInDrawing(f, edited))
}

func inFrame(n int, what string) error { return fmt.Errorf("%s in frame %s", what, number(n)) }

// without returns the deeds that are left when each of some others cancels one.
func without(deeds, others []deed) (left []deed) {
	counts := map[deed]int{}
	for _, d := range others {
		counts[d]++
	}
	for _, d := range deeds {
		if counts[d]--; counts[d] < 0 {
			left = append(left, d)
		}
	}
	return left
}

func differenceInDeeds(before, after []deed) string {
	if slices.Equal(before, after) {
		return ""
	}
	switch lost, gained := without(before, after), without(after, before); {
	case lost != nil && gained != nil && lost[0].verb == gained[0].verb:
		return fmt.Sprintf("the game %s, where before it %s,", gained[0], lost[0])
	case lost != nil:
		return "the game no longer " + lost[0].String()
	case gained != nil:
		return "the game also " + gained[0].String()
	}
	return "things happen in another order"
}

func differenceInDrawing(before, after frame) string {
	if before.drawing == after.drawing {
		return ""
	}
	return drawsOtherwise(cmp.Or(classesThatDiffer(before, after)...))
}

func drawsOtherwise(class string) string {
	if class == "" {
		return "the picture is another"
	}
	return "the " + class + " is drawn differently"
}

func classesThatDiffer(before, after frame) (classes []string) {
	for _, d := range slices.Concat(before.drawnBy, after.drawnBy) {
		if !slices.Contains(before.drawnBy, d) || !slices.Contains(after.drawnBy, d) {
			classes = append(classes, d.class)
		}
	}
	return classes
}
