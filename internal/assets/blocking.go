package assets

import (
	"fmt"
	"math"
	"slices"
)

// A Cost is what a load that was waited for had to read.
type Cost struct {
	Files, Bytes int
	// Largest is nil if no file was read. Chain has the hard references that led to it, in order.
	Largest *File
	Chain   []Link
}

// A Link is a hard reference, and the file that has it. That is null for one given to LoadRefs.
type Link struct {
	Holder Path
	Ref    *Ref
}

// Load returns the file at a path, and waits for it if it is not loaded. Nothing holds it until the
// caller does.
func (a *Library) Load(path Path) (*File, Cost, error) {
	if file := a.Find(path); file != nil {
		return file, Cost{}, nil
	}
	r := a.block([]Path{path})
	return r.asked[0].asset, r.cost(nil), r.asked[0].err
}

// LoadRefs is Load for the hard references of something that is no file, which it sets. Holder names
// that in an error.
func (a *Library) LoadRefs(holder string, refs []Ref) (Cost, error) {
	paths := make([]Path, len(refs))
	for i := range refs {
		paths[i] = refs[i].Path
	}
	r := a.block(paths)
	for i, n := range r.asked {
		if n.err != nil {
			return Cost{}, fmt.Errorf("%s of %s: %w", refs[i].describe(), holder, n.err)
		}
	}
	r.bind(refs)
	return r.cost(refs), nil
}

func (a *Library) block(paths []Path) *Request {
	r := a.newRequest(paths, math.Inf(1))
	a.heap.Pin(r)
	defer a.heap.Unpin()
	r.await(a.arrive)
	a.outOfMemory = nil
	r.link()
	return r
}

// cost takes the references that the request was made from, if any.
func (r *Request) cost(refs []Ref) (cost Cost) {
	var largest *need
	for _, n := range r.needs {
		if !n.fresh || n.asset == nil {
			continue
		}
		cost.Files, cost.Bytes = cost.Files+1, cost.Bytes+n.asset.Bytes()
		if largest == nil || n.asset.Bytes() > largest.asset.Bytes() {
			largest = n
		}
	}
	if largest == nil {
		return cost
	}
	cost.Largest = largest.asset
	n := largest
	for ; n.from != nil; n = n.from {
		cost.Chain = append(cost.Chain, Link{n.from.path, n.ref})
	}
	if refs != nil {
		cost.Chain = append(cost.Chain, Link{Ref: &refs[slices.Index(r.asked, n)]})
	}
	slices.Reverse(cost.Chain)
	return cost
}
