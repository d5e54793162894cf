package collide

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// A grid finds the boxes that are near a place. It has a tier for each power of two in size, whose cells
// are just larger than its boxes. A box is filed once, under its top left corner, so a search also looks
// one cell further up and to the left. Cells are hashed into buckets, so empty space takes no memory.
type grid struct {
	added, filed []gridEntry
	// tiers is in order, finest first.
	tiers []tier
	// starts has, for each bucket, where its entries begin in filed.
	starts []uint32
}

type gridEntry struct {
	Box
	id, bucket uint32
	exponent   int
}

type tier struct {
	// Cells are 2^exponent wide.
	exponent int
	perUnit  float64
	count    int
	extent   Box
	// Its buckets are those from first to first+mask.
	first, mask uint32
}

// pointTier has the boxes of no size. They are never searched for, since two points cannot overlap.
const pointTier = math.MinInt32

func (g *grid) reset() { g.added, g.tiers = g.added[:0], g.tiers[:0] }

// add takes a finite box. Call file after the last one.
func (g *grid) add(id uint32, b Box, isPoint bool) {
	exponent := pointTier
	if !isPoint {
		// A far box goes in a coarser tier, so that its cell's number stays exact.
		const finest, mostCells = 0x1p-64, 0x1p40
		_, exponent = math.Frexp(max(b.Right-b.Left, b.Bottom-b.Top, float64((math.Abs(b.Left)+math.Abs(b.Top))/mostCells), finest))
	}
	g.added = append(g.added, gridEntry{Box: b, id: id, exponent: exponent})
	i, found := g.tierOf(exponent)
	if !found {
		g.tiers = slices.Insert(g.tiers, i, tier{exponent: exponent, perUnit: math.Ldexp(1, -exponent), extent: b})
	}
	t := &g.tiers[i]
	t.count++
	if e := &t.extent; b.Left < e.Left || b.Top < e.Top || b.Right > e.Right || b.Bottom > e.Bottom {
		*e = e.Union(b)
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
		if e.exponent != pointTier { // Points stay in the first bucket.
			at, _ := g.tierOf(e.exponent)
			t := &g.tiers[at]
			e.bucket = t.bucket(t.cell(e.Left), t.cell(e.Top))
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

// near visits the id of each box that meets an area, perhaps more than once.
func (g *grid) near(area Box, visit func(id uint32)) {
	visitAll := func(firstBucket, lastBucket uint32) {
		for i := g.starts[firstBucket]; i < g.starts[lastBucket+1]; i++ {
			if e := &g.filed[i]; e.meets(&area) {
				visit(e.id)
			}
		}
	}
	for i := range g.tiers {
		t := &g.tiers[i]
		if !area.meets(&t.extent) {
			continue
		}
		left, right := t.cell(max(area.Left, t.extent.Left))-1, t.cell(min(area.Right, t.extent.Right))
		top, bottom := t.cell(max(area.Top, t.extent.Top))-1, t.cell(min(area.Bottom, t.extent.Bottom))
		if float64(right-left+1)*float64(bottom-top+1) > float64(t.count) {
			visitAll(t.first, t.first+t.mask)
			continue
		}
		for row := top; row <= bottom; row++ {
			for column := left; column <= right; column++ {
				bucket := t.bucket(column, row)
				visitAll(bucket, bucket)
			}
		}
	}
}
