package lifetime

import "slices"

// A pinnedBlock is a block whose value was freed while weak pointers remained.
type pinnedBlock struct {
	block *Block
	// number counts such blocks from 1.
	number int
}

func (p *pointerTable) notePinned(b *Block) {
	if len(p.pinned) == cap(p.pinned) {
		p.pinned = slices.DeleteFunc(p.pinned, func(old pinnedBlock) bool { return old.block.PinnedBytes() == 0 })
		p.pinned = slices.Grow(p.pinned, len(p.pinned))
	}
	p.pinnedCount++
	p.pinned = append(p.pinned, pinnedBlock{b, p.pinnedCount})
}

// PinnedSince returns the blocks of freed values whose bytes weak pointers may still hold, but for
// the first so many. It also returns the number to pass next time, to get only newer ones.
func (h *Heap) PinnedSince(seen int) (blocks []*Block, next int) {
	all := h.pointers.pinned
	first, _ := slices.BinarySearchFunc(all, seen+1, func(p pinnedBlock, number int) int { return p.number - number })
	for _, p := range all[first:] {
		blocks = append(blocks, p.block)
	}
	return blocks, h.pointers.pinnedCount
}

// PinnedBytes returns the bytes of a freed value that weak pointers still hold.
func (b *Block) PinnedBytes() int {
	if b.inline && b.owners == 0 && b.weaks > 0 {
		return b.bytes
	}
	return 0
}
