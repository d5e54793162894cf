package lifetime

// This file keeps released names that the engine itself does not use.

// PinnedBlocks is [Heap.PinnedSince], for the blocks freed since the last call.
//
// Deprecated: use PinnedSince, which changes nothing.
func (h *Heap) PinnedBlocks() (blocks []*Block) {
	blocks, h.pointers.pinnedRead = h.PinnedSince(h.pointers.pinnedRead)
	return blocks
}
