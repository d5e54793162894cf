package lifetime

import "math"

// A Search goes through what the roots reach without passing a doomed object, in
// slices between which scripts may run. Its picture of the heap is therefore blurred: it is good for
// counting, and for finding where to look. [Search.Graph] then takes an exact look.
//
// It changes no outcome of a collection. A heap has one at a time: a new one abandons the last.
type Search struct {
	// Enter, if set, is told of each node before its references are followed, and again each time that
	// the search comes back for more of a long one's.
	Enter func(n Node, again bool)
	// Cross, if set, is told of each strong reference of the node last entered.
	Cross func(holder, target Node, slot int)
	// Wanted, if set, is asked about each reference to a doomed object. Graph shows those that it accepts.
	// It makes the search go breadth first, for the shortest paths. Depth first is about twice as fast.
	Wanted func(holder Node, slot int, doomed *Object) bool

	heap   *Heap
	number int
	tracer Tracer
	starts []Node
	// visits is in chunks, so that it grows without being copied.
	visits [][]visit
	count  int32
	// next is the first visit whose turn has not come, and current the one being traced.
	next, current int32
	// parts are traced before next, since a part is no further away than its holder.
	parts []int32
	// waiting has the references that hold only once their key is reached.
	waiting map[*Header][]waitingReference
	// sharers has the further functions that capture each variable.
	sharers map[*Header][]int32
	found   []visit
}

// A visit is a node, and the visit from which it was reached.
type visit struct {
	node   Node
	parent int32
	traced bool
}

type waitingReference struct {
	holder int32
	target Node
	slot   int
}

const (
	visitsPerChunk = 1024
	// A node's stamps count searches from 1 to searchCycle, and then start again.
	searchCycle = math.MaxUint16
	mostSharers = 16
)

// NewSearch starts a search from the roots.
func (h *Heap) NewSearch() *Search {
	h.searches++
	s := &Search{heap: h, number: h.searches, current: -1, waiting: map[*Header][]waitingReference{}, sharers: map[*Header][]int32{}}
	s.tracer.graph, s.tracer.sliced = s, true
	h.searching = true
	s.starts = []Node{&h.roots}
	return s
}

// AddRoot has the search start from another node too. It must come before the first Step.
func (s *Search) AddRoot(n Node) { s.starts = append(s.starts, n) }

// IsSearching reports whether a search has begun, and has neither finished nor been stopped.
func (h *Heap) IsSearching() bool { return h.searching }

// IsAbandoned reports whether a later search has taken this one's place.
func (s *Search) IsAbandoned() bool { return s.number != s.heap.searches }

// Stop gives up the search.
func (s *Search) Stop() { s.heap.searching = s.heap.searching && s.IsAbandoned() }

// Number counts the heap's searches, up to this one.
func (s *Search) Number() int { return s.number }

// Work is the number of nodes and references that it has looked at.
func (s *Search) Work() int { return s.tracer.work }

// FirstReached returns the number of the first search that reached a node, which tells its age. For
// a node that none has reached, it is this one's.
func (s *Search) FirstReached(n Node) int {
	first := n.header().firstSearch
	if first == 0 {
		return s.number
	}
	return s.number - (int(s.stamp())-int(first)+searchCycle)%searchCycle
}

func (s *Search) stamp() uint16 { return uint16(s.number%searchCycle + 1) }

func (s *Search) hasReached(n Node) bool { return n.header().lastSearch == s.stamp() }

func (s *Search) visit(i int32) *visit { return &s.visits[i/visitsPerChunk][i%visitsPerChunk] }

// Step looks at about that many references, and reports whether the search has finished. It must
// not be called on an abandoned search.
func (s *Search) Step(references int) bool {
	t := &s.tracer
	t.limit = t.work + min(references, math.MaxInt-t.work)
	for _, n := range s.starts {
		if !s.hasReached(n) {
			s.reach(n, -1, 0)
		}
	}
	for s.starts = nil; t.work < t.limit; t.work++ {
		// Going breadth first, gray has only the rest of a long node.
		if last := len(t.gray) - 1; last >= 0 {
			t.current, t.gray = t.gray[last], t.gray[:last]
		} else if !s.takeNextVisit() {
			s.Stop()
			return true
		}
		n := t.current.node
		if len(s.waiting) > 0 {
			for _, r := range s.waiting[n.header()] {
				s.follow(r.holder, r.target, r.slot)
			}
			delete(s.waiting, n.header())
		}
		if s.Enter != nil {
			s.Enter(n, t.current.next > 0)
		}
		n.Trace(t)
	}
	return false
}

func (s *Search) takeNextVisit() bool {
	if last := len(s.parts) - 1; last >= 0 {
		s.current, s.parts = s.parts[last], s.parts[:last]
	} else {
		for s.next < s.count && s.visit(s.next).traced {
			s.next++
		}
		if s.next == s.count {
			return false
		}
		s.current = s.next
	}
	v := s.visit(s.current)
	v.traced, s.tracer.current = true, grayNode{node: v.node}
	return true
}

func (s *Search) addEdge(target, key Node, slot int, weak bool) {
	s.tracer.work++
	switch {
	case weak:
	case key != nil && !s.hasReached(key):
		s.waiting[key.header()] = append(s.waiting[key.header()], waitingReference{s.current, target, slot})
	default:
		if s.Cross != nil {
			s.Cross(s.tracer.current.node, target, slot)
		}
		s.follow(s.current, target, slot)
	}
}

func (s *Search) follow(holder int32, target Node, slot int) {
	if s.hasReached(target) {
		if s.Wanted != nil {
			s.noteSharer(holder, target)
		}
		return
	}
	switch doomed := s.heap.Doomed(target); {
	case doomed == nil:
		s.reach(target, holder, slot)
	case s.Wanted != nil && s.Wanted(s.visit(holder).node, slot, doomed):
		s.found = append(s.found, visit{node: target, parent: holder})
	}
}

func (s *Search) noteSharer(holder int32, target Node) {
	if _, isObject := target.(Managed); isObject || target.Identify().Kind != KindVariable {
		return
	}
	if sharers := s.sharers[target.header()]; len(sharers) < mostSharers {
		s.sharers[target.header()] = append(sharers, holder)
	}
}

func (s *Search) reach(n Node, parent int32, slot int) {
	h := n.header()
	if h.lastSearch = s.stamp(); h.firstSearch == 0 {
		h.firstSearch = h.lastSearch
	}
	if s.Wanted == nil {
		s.tracer.gray = append(s.tracer.gray, grayNode{node: n})
		return
	}
	if s.count%visitsPerChunk == 0 {
		s.visits = append(s.visits, make([]visit, visitsPerChunk))
	}
	*s.visit(s.count) = visit{node: n, parent: parent}
	if slot == PartSlot {
		s.parts = append(s.parts, s.count)
	}
	s.count++
}
