package wasm

import (
	"cmp"
	"slices"
)

// A segment is a piece of what the memory holds at the start.
type segment struct {
	address int
	data    []byte
}

func (r *reader) segments() (segments []segment) {
	for count := r.unsigned(); count > 0 && !r.failed; count-- {
		memory, address, last := r.unsigned(), r.instruction(), r.instruction()
		if memory != 0 || address.op != i32Const || last.op != end {
			r.fail()
		}
		segments = append(segments, segment{int(address.n), r.sized()})
	}
	return segments
}

// joinSegments fills the short gaps between segments. Go leaves out every run of eight zeros, but zeros
// compress to less than the address of the next segment does.
func joinSegments(r *reader) []byte {
	const longestFilled = 4096
	segments := r.segments()
	slices.SortFunc(segments, func(a, b segment) int { return cmp.Compare(a.address, b.address) })
	var joined []segment
	for _, next := range segments {
		if len(joined) > 0 {
			s := &joined[len(joined)-1]
			if gap := next.address - s.address - len(s.data); gap < 0 {
				r.fail() // their order would matter
			} else if gap <= longestFilled {
				s.data = append(append(s.data, make([]byte, gap)...), next.data...)
				continue
			}
		}
		joined = append(joined, next)
	}
	section := appendUnsigned(nil, len(joined))
	for _, s := range joined {
		section = op(i32Const, int64(s.address)).appendTo(append(section, 0))
		section = appendSized(append(section, byte(end)), s.data)
	}
	return section
}
