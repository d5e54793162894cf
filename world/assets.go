package world

import (
	"io/fs"

	"sandbox/actors"
	"sandbox/lifetime"
)

// Assets loads the files of the game's mods. Worker goroutines read and decode; everything else,
// and every method, belongs to the game's goroutine.
type Assets struct {
	// OnArrive, if set, is told in which frame each file that was loaded in the background became
	// an asset. [Assets.Follow] repeats that.
	OnArrive func(Arrival)

	game   *Game
	host   AssetHost
	limits AssetLimits
	// byPath has the assets not yet collected, without holding them.
	byPath map[AssetPath]*Asset
	// loads has the files that some request is waiting for.
	loads   map[AssetPath]*load
	pending pendingRequests
	workers workers
	pace    pace
}

// AssetLimits bound one asset.
type AssetLimits struct {
	// Bytes bounds a file, and a sound's decoded samples.
	Bytes int64
	// ImageSide is in pixels.
	ImageSide int
}

// An AssetHost is the scripting language's part in loading.
type AssetHost interface {
	// Class returns the class of assets.
	Class() *actors.Class
	// Folder returns a mod's files, and what goes before their names in messages.
	Folder(mod string) (files fs.FS, dir string, err error)
	// Script returns the scripted side of a load that is starting.
	Script(AssetPath) AssetScript
}

// An AssetScript turns one decoded file into what scripts see.
type AssetScript interface {
	// NeedsFile is false for a class whose file has run already.
	NeedsFile() bool
	// Compile is called on a worker's goroutine, with the file of a class.
	Compile(text []byte) error
	// Build does a small part of the work for a data file, and reports whether more is left.
	Build(*Data) (more bool)
	// Fill gives a prepared asset its fields, and returns a class's hard references.
	Fill(*Asset) ([]HardRef, error)
	// Link is given each target of a data file's [hard] table.
	Link(name string, target *Asset)
}

// Configure must be called before anything is loaded.
func (a *Assets) Configure(host AssetHost, limits AssetLimits) { a.host, a.limits = host, limits }

// Find returns the asset at a path if it is loaded, with all that it needs, or else nil.
func (a *Assets) Find(path AssetPath) *Asset {
	if asset := a.Opened(path); asset != nil && asset.ready {
		return asset
	}
	return nil
}

// Opened is Find for an asset whose hard references may still be loading.
func (a *Assets) Opened(path AssetPath) *Asset {
	if asset := a.byPath[path]; asset != nil && asset.IsLive() {
		return asset
	}
	return nil
}

// Close cancels every request and ends the workers. The end of a run does this; call it for a game
// that is dropped without one.
func (a *Assets) Close() {
	for _, r := range a.pending.all {
		r.Cancel()
	}
	a.pending.all = nil
	a.workers.close()
}

func (a *Assets) start(g *Game) {
	a.game, a.byPath, a.loads = g, map[AssetPath]*Asset{}, map[AssetPath]*load{}
	g.Stage.Heap.AddRoot(&a.pending)
}

func (a *Assets) stop() { a.Close() }

// pendingRequests is the root that holds the unfinished requests that have no owner.
type pendingRequests struct {
	lifetime.Header
	// all is in the order made, and may have some that have ended since the last frame.
	all []*Request
}

func (p *pendingRequests) Trace(t *lifetime.Tracer) {
	for i, r := range p.all {
		if r.state == loading && r.tie == nil {
			t.Hold(r, i)
		}
	}
}

func (p *pendingRequests) Describe(slot int) lifetime.Reference {
	return lifetime.Reference{Via: lifetime.ViaAsset, Name: "request", Site: p.all[slot].site}
}

func (*pendingRequests) Identify() lifetime.Identity {
	return lifetime.Identity{Kind: lifetime.KindInternal, Name: "loads in progress"}
}
