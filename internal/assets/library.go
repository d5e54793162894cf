// Package assets loads the files of a game's mods, with all that their hard references lead to. It
// knows nothing of what a loaded file is to a script: its [Host] makes an object for each.
//
// To add a kind of file, give it a line in formats and a decode function in a file of its own.
package assets

import (
	"io/fs"

	"sandbox/lifetime"
)

// A Library is the assets of one game. Worker goroutines read and decode; everything else, and every
// method, belongs to the game's goroutine.
type Library struct {
	Limits Limits

	heap *lifetime.Heap
	host Host
	// byPath has the assets not yet collected, without holding them.
	byPath map[Path]*File
	// loads has the files that some request is waiting for.
	loads   map[Path]*load
	pending pendingRequests
	workers workers
	pace    pace
	// outOfMemory is why a file did not fit, until the frame's delivery or the blocking load ends.
	outOfMemory error
}

// A Host is the game that a library loads for.
type Host interface {
	// Frame counts the frames that have started.
	Frame() int
	// Here returns the line of script that is running, or nil.
	Here() *lifetime.Site
	// Folder returns a mod's files, and what goes before their names in messages.
	Folder(mod string) (files fs.FS, dir string, err error)
	// Opener returns the host's side of a load that is starting.
	Opener(Path) Opener
	// Charge accounts for a file's content, or says why it does not fit.
	Charge(bytes int) error
	// Arrived is told of each file that was loaded in the background, as it becomes an asset.
	Arrived(Arrival)
}

// An Opener turns one decoded file into the host's object.
type Opener interface {
	// NeedsFile is false if the host has all that it needs, and the file is to have no content.
	NeedsFile() bool
	// Prepare is called on a worker's goroutine.
	Prepare(Content) error
	// Build does a small part of the work, and reports whether more is left.
	Build(Content) (more bool)
	// Open sets the file's Object, and may add to its Refs. Admit puts the object in the heap.
	Open(*File) (admit func(), err error)
}

// A File is a loaded asset. There is one for each path, until its object is collected.
type File struct {
	Path    Path
	Content Content
	// Object stands for the file in the heap. It traces the targets of Refs, and calls Forget at its end.
	Object lifetime.Managed
	// Refs lists what loads with the file. Each has its target once the file is ready.
	Refs []Ref

	library *Library
	// ready is set when everything that the file needs has loaded. Until then scripts cannot get it.
	ready bool
}

// A Ref is a hard reference: it names an asset that loads with whatever has the reference.
type Ref struct {
	Name string
	Path Path
	// Site returns where the reference was written, or nil. It is asked only for a message.
	Site func() *lifetime.Site
	// Set, if not nil, is given the target once that has loaded.
	Set    func(*File)
	target *File
}

// Target returns the file that the reference names, or nil until that has loaded.
func (ref *Ref) Target() *File { return ref.target }

// Bytes estimates the memory that the file's content takes.
func (f *File) Bytes() int {
	if f.Content == nil {
		return 0
	}
	return f.Content.Bytes()
}

// Forget lets go of the content, and lets the path be loaded again.
func (f *File) Forget() {
	f.Content, f.Refs = nil, nil
	if f.library.byPath[f.Path] == f {
		delete(f.library.byPath, f.Path)
	}
}

// NewLibrary returns a library in which nothing is loaded.
func NewLibrary(heap *lifetime.Heap, host Host) *Library {
	a := &Library{heap: heap, host: host, byPath: map[Path]*File{}, loads: map[Path]*load{}}
	heap.AddRoot(&a.pending)
	return a
}

// Find returns the file at a path if it is loaded, with all that it needs, or else nil.
func (a *Library) Find(path Path) *File {
	if file := a.Opened(path); file != nil && file.ready {
		return file
	}
	return nil
}

// Opened is Find for a file whose hard references may still be loading.
func (a *Library) Opened(path Path) *File {
	if file := a.byPath[path]; file != nil && file.Object.Lifetime().IsLive() {
		return file
	}
	return nil
}

// Close cancels every request and ends the workers.
func (a *Library) Close() {
	for _, r := range a.pending.all {
		r.Cancel()
	}
	a.pending.all = nil
	a.workers.close()
}

// pendingRequests is the root that holds the unfinished requests that have no owner.
type pendingRequests struct {
	lifetime.Header
	// all is in the order made, and may have some that have ended since the last frame.
	all []*Request
}

func (p *pendingRequests) Trace(t *lifetime.Tracer) {
	for i, r := range p.all {
		if r.state == loading && r.owner == nil {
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
