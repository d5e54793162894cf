package census

import (
	"math"

	"sandbox/lifetime"
)

// A Tally is what one line holds at one count. A thing's age is told by the first search of the heap
// that reached it, so "after a count" means that it was not there at that count.
type Tally struct {
	Count int
	// Stayed leaves out the things that have come since the count before.
	Stayed int
	// Young counts the things that came after the first count. Oldest and Newest are the searches that
	// first met the oldest and the newest of those.
	Young, Oldest, Newest int
}

// A Sample is one count of the whole heap.
type Sample struct {
	Frame   int
	Tallies map[Line]Tally
	// search is the number of the search that took it.
	search int
}

// A counter takes a Sample, at once or in slices.
type counter struct {
	search *lifetime.Search
	frame  int
	// first and previous are the searches of the first count and of the one before this.
	first, previous int
	tallies         map[Line]*Tally
	// recent saves hashing a file's name for each reference.
	recent [128]struct {
		line  Line
		tally *Tally
	}
	// inContainer is set while the node being searched has listed its own entries.
	inContainer bool
	// holderCame is the search that first reached that node.
	holderCame int
	entries    int
}

// newCounter starts the count that follows some earlier ones.
func newCounter(heap *lifetime.Heap, frame int, earlier []Sample) *counter {
	c := &counter{search: heap.NewSearch(), frame: frame, first: math.MaxInt, tallies: map[Line]*Tally{}}
	if len(earlier) > 0 {
		c.first, c.previous = earlier[0].search, earlier[len(earlier)-1].search
	}
	addEntry := c.addEntry
	c.search.Enter = func(n lifetime.Node, again bool) {
		c.holderCame = c.search.FirstReached(n)
		var holder container
		if holder, c.inContainer = n.(container); c.inContainer && !again {
			holder.Entries(addEntry)
		}
	}
	c.search.Cross = func(holder, target lifetime.Node, slot int) {
		if c.inContainer {
			return
		}
		if site, sort := classify(holder, target, slot); site != nil {
			c.add(site, sort, target)
		}
	}
	return c
}

func (c *counter) addEntry(site *lifetime.Site, target lifetime.Node, _, length int) {
	if c.entries++; site == nil {
		return
	}
	if length >= shortestText {
		t := c.tallyOf(site, Text)
		t.Count = max(t.Count, length)
		t.Stayed = t.Count
	}
	if sort, counts := sortOfEntry(site, target); counts {
		c.add(site, sort, target)
	}
}

func (c *counter) tallyOf(site *lifetime.Site, sort Sort) *Tally {
	line, recent := lineOf(site, sort), &c.recent[uint(site.Line*4+int(sort))%uint(len(c.recent))]
	if recent.tally == nil || recent.line != line {
		if recent.line, recent.tally = line, c.tallies[line]; recent.tally == nil {
			recent.tally = &Tally{}
			c.tallies[line] = recent.tally
		}
	}
	return recent.tally
}

func (c *counter) add(site *lifetime.Site, sort Sort, target lifetime.Node) {
	t := c.tallyOf(site, sort)
	t.Count++
	came := 0 // a plain value has no age
	if target != nil {
		came = c.search.FirstReached(target)
	}
	if sort == Links { // a field is no older than its table, whereas a list may be a copy of an older one
		came = max(came, c.holderCame)
	}
	if sort == Timers && isRenewal(target) {
		came = c.holderCame // it is new each time, but may have been going for as long as its owner
	}
	if came <= c.previous {
		t.Stayed++
	}
	if came > c.first {
		if t.Young++; t.Young == 1 || came < t.Oldest {
			t.Oldest = came
		}
		t.Newest = max(t.Newest, came)
	}
}

func isRenewal(n lifetime.Node) bool {
	timer, ok := n.(interface{ IsRenewal() bool })
	return ok && timer.IsRenewal()
}

// work is what the count has cost, in references.
func (c *counter) work() int { return c.search.Work() + c.entries/2 }

// finish does what is left of the count at once.
func (c *counter) finish() Sample {
	c.search.Step(math.MaxInt)
	sample := Sample{Frame: c.frame, Tallies: make(map[Line]Tally, len(c.tallies)), search: c.search.Number()}
	for line, t := range c.tallies {
		sample.Tallies[line] = *t
	}
	return sample
}
