package assets

import (
	"sandbox/lifetime"
)

// A Request loads some paths, with all that their hard references lead to, and holds those assets.
type Request struct {
	lifetime.Header
	library  *Library
	priority float64
	site     *lifetime.Site
	frame    int
	state    requestState
	receiver *Receiver
	owner    Owner

	// asked has a need for each path given, and needs each file once, in the order found.
	asked, needs []*need
	byPath       map[Path]*need
	// started counts the needs that have been looked for, and waiting those that have a load.
	started, waiting int
	progress         float64
	released         bool
}

type requestState uint8

const (
	loading requestState = iota
	finished
	cancelled
)

// A Receiver is told the outcome of a request.
type Receiver struct {
	// Node holds whatever Receive needs.
	Node lifetime.Node
	// Receive is given a result for each path, in order.
	Receive func([]Result)
}

// A Result is a loaded file, or why there is none.
type Result struct {
	File *File
	Err  error
}

// An Owner holds a request in the library's place. Its end cancels the request.
type Owner interface {
	IsLive() bool
	// LetGo is called when the request has no more assets to hold.
	LetGo()
}

func (a *Library) newRequest(paths []Path, priority float64) *Request {
	r := &Request{library: a, priority: priority, site: a.host.Here(), frame: a.host.Frame(), byPath: map[Path]*need{}}
	for _, path := range paths {
		r.asked = append(r.asked, r.want(path, nil, nil))
	}
	r.spread()
	return r
}

// Request loads in the background and tells the receiver at the start of a later frame. Higher
// priorities go first. Until then the library holds the request; from then on only its caller can.
func (a *Library) Request(paths []Path, priority float64, receiver Receiver) *Request {
	r := a.newRequest(paths, priority)
	r.receiver = &receiver
	a.pending.all = append(a.pending.all, r)
	return r
}

// SetOwner hands a new request to an owner, which alone holds it.
func (r *Request) SetOwner(owner Owner) { r.owner = owner }

// Cancel lets go of the assets. If they are still loading, the receiver is never told.
func (r *Request) Cancel() {
	for _, n := range r.needs {
		if n.load != nil {
			r.library.leave(n)
		}
	}
	if r.state == loading {
		r.state = cancelled
	}
	r.receiver, r.asked, r.needs, r.byPath = nil, nil, nil, nil
	if r.owner != nil {
		r.owner.LetGo()
	}
}

// Release lets go of the assets. If they are still loading, it does so once the receiver is told.
func (r *Request) Release() {
	if r.released = true; r.state == finished && r.receiver == nil {
		r.Cancel()
	}
}

// isLoading reports whether the receiver has yet to be told, and will be.
func (r *Request) isLoading() bool {
	return r.state == loading && (r.owner == nil || r.owner.IsLive())
}

// Progress is the share of the files that have arrived, from 0 to 1. It never falls, though hard
// references add files, and it is 1 only once the request has finished.
func (r *Request) Progress() float64 {
	const almost = 0.99
	if r.state == finished {
		return 1
	}
	if len(r.needs) > 0 {
		r.progress = max(r.progress, min(1-float64(r.waiting)/float64(len(r.needs)), almost))
	}
	return r.progress
}

// finish tells the receiver of a request whose files have all arrived.
func (r *Request) finish() {
	r.link()
	results := make([]Result, len(r.asked))
	for i, n := range r.asked {
		results[i] = Result{n.asset, n.err}
	}
	// What only a failed asset needed can go.
	r.state, r.needs, r.byPath = finished, r.asked, nil
	r.heap().Pin(r)
	r.receiver.Receive(results)
	r.heap().Unpin()
	if r.receiver = nil; r.released {
		r.Cancel()
	}
}

func (r *Request) heap() *lifetime.Heap { return r.library.heap }

// Trace lists the receiver, and the assets that have arrived.
func (r *Request) Trace(t *lifetime.Tracer) {
	if r.receiver != nil {
		t.Hold(r.receiver.Node, lifetime.PartSlot)
	}
	for i, n := range r.needs {
		if n.asset != nil {
			t.Hold(n.asset.Object, i)
		}
	}
}

// Describe gives the call that made the request as the site.
func (r *Request) Describe(int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaAsset, Site: r.site}
}

// Identify says that this is a load.
func (r *Request) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "load", Site: r.site}
}

// ExtraBytes estimates the memory that the request takes, with its paths.
func (r *Request) ExtraBytes() (bytes int) {
	const needBytes = 600
	for _, n := range r.needs {
		bytes += needBytes + len(n.path.Mod) + len(n.path.File)
	}
	return bytes
}
