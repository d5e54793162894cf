package world

import (
	"sandbox/actors"
	"sandbox/internal/assets"
	"sandbox/lifetime"
)

// Assets loads the files of the game's mods, as objects.
type Assets struct {
	// OnArrive, if set, is told in which frame each file that was loaded in the background became
	// an asset. [Assets.Follow] repeats that.
	OnArrive func(assets.Arrival)

	game    *Game
	host    AssetHost
	library *assets.Library
}

// A Receiver is told the outcome of a request.
type Receiver interface {
	// Node holds whatever Receive needs.
	lifetime.Node
	// Receive is given a result for each path, in order. Owner is nil for a request that has none.
	Receive(owner actors.Entity, results []LoadResult)
}

// A LoadResult is an asset, or why there is none.
type LoadResult struct {
	Asset *Asset
	Err   error
}

// AssetLimits bound one asset.
type AssetLimits assets.Limits

func (a *Assets) start(g *Game) {
	a.game, a.library = g, assets.NewLibrary(g.Stage.Heap, libraryHost{a})
}

// Configure must be called before anything is loaded.
func (a *Assets) Configure(host AssetHost, limits AssetLimits) {
	a.host, a.library.Limits = host, assets.Limits(limits)
}

// Find returns the asset at a path if it is loaded, with all that it needs, or else nil.
func (a *Assets) Find(path assets.AssetPath) *Asset { return AssetOf(a.library.Find(path)) }

// Opened is Find for an asset whose hard references may still be loading.
func (a *Assets) Opened(path assets.AssetPath) *Asset { return AssetOf(a.library.Opened(path)) }

// SetStreaming chooses when loads arrive: all at the start of the next frame, which waits for them,
// or while streaming, as the workers finish them.
func (a *Assets) SetStreaming(on bool) { a.library.SetStreaming(on) }

// Follow makes loads arrive as a recorded run's did, up to and including the frame until.
func (a *Assets) Follow(schedule []assets.Arrival, until int) { a.library.Follow(schedule, until) }

// Close cancels every request and ends the workers. The end of a run does this; call it for a game
// that is dropped without one.
func (a *Assets) Close() { a.library.Close() }

// Request loads in the background and tells the receiver at the start of a later frame. Higher
// priorities go first. Until then the game holds the request; from then on only its caller can.
func (a *Assets) Request(paths []assets.AssetPath, priority float64, receiver Receiver) *assets.Request {
	return a.request(nil, paths, priority, receiver)
}

// RequestFor is Request for a live owner, which alone holds it. The owner's end cancels it.
func (a *Assets) RequestFor(owner *actors.Object, paths []assets.AssetPath, priority float64, receiver Receiver) *assets.Request {
	owned := &ownedRequest{}
	owned.request = a.request(owned, paths, priority, receiver)
	owned.registration = owner.OwnLoad(owned)
	owned.request.SetOwner(owned)
	return owned.request
}

func (a *Assets) request(owned *ownedRequest, paths []assets.AssetPath, priority float64, receiver Receiver) *assets.Request {
	return a.library.Request(paths, priority, assets.Receiver{Node: receiver, Receive: func(files []assets.Result) {
		results := make([]LoadResult, len(files))
		for i, result := range files {
			results[i] = LoadResult{AssetOf(result.File), result.Err}
		}
		var owner actors.Entity
		if owned != nil {
			owner = owned.registration.Owner().Entity()
		}
		receiver.Receive(owner, results)
	}})
}

// An ownedRequest is the handler of the registration by which an object holds a request.
type ownedRequest struct {
	request      *assets.Request
	registration *actors.Registration
}

func (o *ownedRequest) Node() lifetime.Node                     { return o.request }
func (*ownedRequest) Call(*actors.Registration, []actors.Value) {}
func (o *ownedRequest) IsLive() bool {
	return o.registration.Owner() != nil && o.registration.Owner().IsLive()
}
func (o *ownedRequest) LetGo() { o.registration.Cancel() }
