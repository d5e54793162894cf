package gfx

import (
	"cmp"
	"slices"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A level is a height at which many letters have an edge, and the whole pixel that it is moved to. Small
// text is much sharper for that. A font's own instructions for hinting are not run.
type level struct{ from, to fixed.Int26_6 }

// levelsAt returns the levels of a size from the top down, as some Latin letters show them. Round letters
// overshoot flat ones, which less than half a pixel cannot show.
func (t *Typeface) levelsAt(size fixed.Int26_6) []level {
	const largest, half = 40 << 6, 32
	if size > largest {
		return nil
	}
	var levels []level
	for _, zone := range []struct {
		flat, round rune
		isTop       bool
	}{{'z', 'o', false}, {'z', 'o', true}, {'H', 'O', true}, {'l', 'l', true}, {'p', 'g', false}} {
		flat, hasFlat := t.edgeOf(zone.flat, size, zone.isTop)
		if !hasFlat {
			continue
		}
		whole := fixed.I(flat.Round())
		levels = append(levels, level{flat, whole})
		if round, ok := t.edgeOf(zone.round, size, zone.isTop); ok && max(round-flat, flat-round) < half {
			levels = append(levels, level{round, whole})
		}
	}
	slices.SortStableFunc(levels, func(a, b level) int { return cmp.Compare(a.from, b.from) })
	return slices.CompactFunc(levels, func(a, b level) bool { return a.from == b.from })
}

func (t *Typeface) edgeOf(letter rune, size fixed.Int26_6, isTop bool) (fixed.Int26_6, bool) {
	index := t.index(letter)
	outline, err := t.font.LoadGlyph(&t.buffer, index, size, nil)
	if index == 0 || err != nil || len(outline) == 0 {
		return 0, false
	}
	if isTop {
		return outline.Bounds().Min.Y, true
	}
	return outline.Bounds().Max.Y, true
}

// fitToLevels moves an outline's points that are at a level with it, and stretches what lies between.
func fitToLevels(outline sfnt.Segments, levels []level) {
	for i := 0; i < len(outline) && len(levels) > 0; i++ {
		for j := range outline[i].Args {
			y := &outline[i].Args[j].Y
			next, _ := slices.BinarySearchFunc(levels, *y, func(l level, y fixed.Int26_6) int { return cmp.Compare(l.from, y) })
			above, below := levels[max(next-1, 0)], levels[min(next, len(levels)-1)]
			if above == below {
				*y += above.to - above.from
			} else {
				*y = above.to + (*y-above.from)*(below.to-above.to)/(below.from-above.from)
			}
		}
	}
}
