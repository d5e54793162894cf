package stdlib

import "sandbox/scripting/internal/lua/vm"

// A sorter is a median-of-three quicksort that makes the comparisons of Lua 5.1 in the same order.
// So equal elements end up where they do there, and a bad comparator fails in the same way.
// It works in place, since a comparator can run the collector, which sees only the table.
type sorter struct {
	m          *vm.Machine
	t          *vm.Table
	comparator vm.Value
}

func tableSort(c *vm.Call) int {
	m, t := c.Machine(), c.Table(1)
	s := sorter{m: m, t: t, comparator: c.Arg(2)}
	if s.comparator != vm.Nil {
		c.Function(2)
	}
	s.sort(1, t.Len())
	return 0
}

func (s *sorter) less(a, b vm.Value) bool {
	s.m.Spend(1)
	if s.comparator == vm.Nil {
		return s.m.Less(a, b)
	}
	return vm.Truthy(s.m.Call1(s.comparator, a, b))
}

// swap moves each element with the line that stored it, which is the one to blame for a leak.
func (s *sorter) swap(i, j int) { s.m.Swap(s.t, i, j) }

// order swaps two elements if the second belongs before the first, and reports whether it did.
func (s *sorter) order(i, j int) bool {
	misplaced := s.less(s.t.GetInt(j), s.t.GetInt(i))
	if misplaced {
		s.swap(i, j)
	}
	return misplaced
}

func (s *sorter) sort(low, high int) {
	for low < high {
		s.order(low, high)
		if high-low == 1 {
			return
		}
		middle := (low + high) / 2
		if !s.order(low, middle) {
			s.order(middle, high)
		}
		if high-low == 2 {
			return
		}
		// Only the smaller side recurses, which bounds the depth.
		if split := s.partition(low, middle, high); split-low < high-split {
			s.sort(low, split-1)
			low = split + 1
		} else {
			s.sort(split+1, high)
			high = split - 1
		}
	}
}

// partition splits the range around the middle element, and returns where that one ends up.
func (s *sorter) partition(low, middle, high int) int {
	pivot := s.t.GetInt(middle)
	s.swap(middle, high-1)
	for up, down := low+1, high-2; ; up, down = up+1, down-1 {
		for ; s.less(s.t.GetInt(up), pivot); up++ {
			s.require(up <= high)
		}
		for ; s.less(pivot, s.t.GetInt(down)); down-- {
			s.require(down >= low)
		}
		if down < up {
			s.swap(high-1, up)
			return up
		}
		s.swap(up, down)
	}
}

func (s *sorter) require(inRange bool) {
	if !inRange {
		s.m.Errorf("invalid order function for sorting")
	}
}
