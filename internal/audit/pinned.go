package audit

import (
	"fmt"
	"slices"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// A pinnedBlock is a freed value whose bytes weak pointers have held since a frame.
type pinnedBlock struct {
	block *lifetime.Block
	since int
}

// notePinnedBlocks starts the grace of the values freed in this frame whose bytes weak pointers still hold.
func (a *Auditor) notePinnedBlocks(frame int) {
	var blocks []*lifetime.Block
	blocks, a.pinnedSeen = a.heap.PinnedSince(a.pinnedSeen)
	for _, block := range blocks {
		a.pinned = append(a.pinned, pinnedBlock{block, frame})
	}
}

func (a *Auditor) checkPinnedBlocks(frame int) {
	a.notePinnedBlocks(frame)
	a.pinned = slices.DeleteFunc(a.pinned, func(p pinnedBlock) bool {
		bytes := p.block.PinnedBytes()
		if bytes == 0 || !a.graceIsOver(p.since, frame) {
			return bytes == 0
		}
		a.Record(Fault{
			Kind: report.WeakPinnedMemory, Site: p.block.Identify().Site, Frame: frame, Class: "shared",
			Message: fmt.Sprintf("weak pointers still hold the %d bytes of a value freed in frame %d", bytes, p.since),
		})
		return true
	})
}
