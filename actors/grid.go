package actors

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// A grid finds the pairs of boxes that meet. It has a tier for each power of two in size, whose cells
// are just larger than its boxes. A box is filed once, under its top left corner, and looks at a few
// cells of its own tier and of each coarser one. Cells are hashed, so that distance costs nothing.
type grid struct {
	added, filed []gridEntry
	// tiers is in order, finest first.
	tiers []tier
	// starts has, for each bucket, where its entries begin in filed.
	starts []uint32
}

type box struct{ left, top, right, bottom float64 }

func (b *box) meets(other *box) bool {
	return b.left <= other.right && other.left <= b.right && b.top <= other.bottom && other.top <= b.bottom
}

type gridEntry struct {
	box
	id, bucket uint32
	exponent   int
}

type tier struct {
	// Cells are 2^exponent wide.
	exponent int
	perUnit  float64
	count    int
	extent   box
	// Its buckets are those from first to first+mask.
	first, mask uint32
}

// pointTier has the boxes that are never paired with each other.
const pointTier = math.MinInt32

func (g *grid) reset() { g.added, g.tiers = g.added[:0], g.tiers[:0] }

// add takes a finite box. Two that are points are not a pair.
func (g *grid) add(id uint32, b box, isPoint bool) {
	exponent := pointTier
	if !isPoint {
		// A far box goes in a coarser tier, so that its cell's number stays exact.
		const finest, mostCells = 0x1p-64, 0x1p40
		_, exponent = math.Frexp(max(b.right-b.left, b.bottom-b.top, (math.Abs(b.left)+math.Abs(b.top))/mostCells, finest))
	}
	g.added = append(g.added, gridEntry{box: b, id: id, exponent: exponent})
	i, found := g.tierOf(exponent)
	if !found {
		g.tiers = slices.Insert(g.tiers, i, tier{exponent: exponent, perUnit: math.Ldexp(1, -exponent), extent: b})
	}
	t := &g.tiers[i]
	t.count++
	if e := &t.extent; b.left < e.left || b.top < e.top || b.right > e.right || b.bottom > e.bottom {
		*e = box{min(e.left, b.left), min(e.top, b.top), max(e.right, b.right), max(e.bottom, b.bottom)}
	}
}

func (g *grid) tierOf(exponent int) (int, bool) {
	for i := range g.tiers {
		if order := cmp.Compare(g.tiers[i].exponent, exponent); order >= 0 {
			return i, order == 0
		}
	}
	return len(g.tiers), false
}

func (t *tier) cell(coordinate float64) int64 { return int64(math.Floor(coordinate * t.perUnit)) }

// bucket scatters rows but keeps runs of cells in a row side by side, so that a search reads memory in order.
func (t *tier) bucket(column, row int64) uint32 {
	const golden = 0x9E3779B97F4A7C15
	return t.first + (uint32(uint64(row)*golden>>32)+uint32(column)+uint32(uint64(column>>6)*golden>>40))&t.mask
}

// file sorts the entries by bucket, by counting.
func (g *grid) file() {
	buckets := uint32(0)
	for i := range g.tiers {
		t := &g.tiers[i]
		t.first, t.mask = buckets, 2<<bits.Len(uint(t.count))-1
		buckets += t.mask + 1
	}
	g.starts = slices.Grow(g.starts[:0], int(buckets)+1)[:buckets+1]
	clear(g.starts)
	for i := range g.added {
		e := &g.added[i]
		if e.exponent != pointTier { // those stay in the first bucket
			at, _ := g.tierOf(e.exponent)
			t := &g.tiers[at]
			e.bucket = t.bucket(t.cell(e.left), t.cell(e.top))
		}
		g.starts[e.bucket]++
	}
	for i := range buckets {
		g.starts[i+1] += g.starts[i]
	}
	g.filed = slices.Grow(g.filed[:0], len(g.added))[:len(g.added)]
	for i := range g.added {
		e := &g.added[i]
		g.starts[e.bucket]--
		g.filed[g.starts[e.bucket]] = *e
	}
}

// pairs yields the ids of each two boxes that meet, at least once.
func (g *grid) pairs(yield func(a, b uint32) bool) {
	g.file()
	own := 0
	for i := range g.filed {
		e := &g.filed[i]
		for g.tiers[own].exponent != e.exponent {
			own++
		}
		for at := own; at < len(g.tiers); at++ {
			if t := &g.tiers[at]; t.exponent != pointTier && e.meets(&t.extent) && !g.search(t, e, yield) {
				return
			}
		}
	}
}

// search pairs e with a tier's boxes. In its own tier, those above it will find it instead.
func (g *grid) search(t *tier, e *gridEntry, yield func(a, b uint32) bool) bool {
	isOwn := t.exponent == e.exponent
	left, right, top, bottom := t.cell(e.left)-1, t.cell(e.right), t.cell(e.top), t.cell(e.bottom)
	if !isOwn {
		top--
	}
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			bucket := t.bucket(column, row)
			for i := g.starts[bucket]; i < g.starts[bucket+1]; i++ {
				other := &g.filed[i]
				if !e.meets(&other.box) || isOwn && (other.top < e.top || other.top == e.top && other.id <= e.id) {
					continue
				}
				if !yield(e.id, other.id) {
					return false
				}
			}
		}
	}
	return true
}
