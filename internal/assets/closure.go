package assets

import (
	"errors"
	"fmt"

	"sandbox/lifetime"
)

// A need is one file that a request wants, by name or through hard references.
type need struct {
	request *Request
	path    Path
	// from and ref are the first asset and reference that led here; from is nil for a file asked for by name.
	from *need
	ref  *Ref
	// load is set while the need waits. Then it has an asset or an error.
	load  *load
	asset *File
	err   error
	// fresh is set if the asset's file had to be read.
	fresh bool
}

// want adds a path to the request, unless it is there.
func (r *Request) want(path Path, from *need, ref *Ref) *need {
	n := r.byPath[path]
	if n == nil {
		n = &need{request: r, path: path, from: from, ref: ref}
		r.byPath[path], r.needs = n, append(r.needs, n)
	}
	return n
}

// spread starts on each new need. Those that are open already may add more.
func (r *Request) spread() {
	for ; r.started < len(r.needs); r.started++ {
		n := r.needs[r.started]
		if asset := r.library.Opened(n.path); asset != nil {
			r.take(n, asset)
		} else {
			r.library.join(n)
			r.waiting++
		}
	}
}

func (r *Request) take(n *need, asset *File) {
	n.asset = asset
	r.heap().Barrier(asset.Object)
	if !asset.ready {
		for i := range asset.Refs {
			r.want(asset.Refs[i].Path, n, &asset.Refs[i])
		}
	}
}

// meet ends a need's wait.
func (r *Request) meet(n *need, asset *File, err error) {
	r.waiting--
	if err != nil {
		n.err = &loadError{path: n.path, cause: err}
		return
	}
	n.fresh = asset.Content != nil
	r.take(n, asset)
	r.spread()
}

// await makes every file of the request arrive.
func (r *Request) await(arrive func(*load)) {
	for i := 0; i < len(r.needs); i++ {
		if l := r.needs[i].load; l != nil {
			arrive(l)
		}
	}
}

// link ends a request whose files have all arrived. An asset that needs one which failed fails too,
// and the rest become ready.
func (r *Request) link() {
	var failed, unlinked []*need
	users := map[*need][]need{}
	for _, n := range r.needs {
		switch {
		case n.err != nil:
			failed = append(failed, n)
		case !n.asset.ready:
			unlinked = append(unlinked, n)
			for i := range n.asset.Refs {
				ref := &n.asset.Refs[i]
				users[r.byPath[ref.Path]] = append(users[r.byPath[ref.Path]], need{from: n, ref: ref})
			}
		}
	}
	for i := 0; i < len(failed); i++ {
		for _, use := range users[failed[i]] {
			if user := use.from; user.err == nil {
				user.asset, user.err = nil, neededBy(user.path, use.ref, failed[i].err)
				failed = append(failed, user)
			}
		}
	}
	for _, n := range unlinked {
		if n.err == nil {
			r.bind(n.asset.Refs)
			n.asset.ready = true
		}
	}
}

func (r *Request) bind(refs []Ref) {
	for i := range refs {
		ref := &refs[i]
		ref.target = r.byPath[ref.Path].asset
		r.heap().Barrier(ref.target.Object)
		if ref.Set != nil {
			ref.Set(ref.target)
		}
	}
}

// A loadError is why a path could not be loaded.
type loadError struct {
	path  Path
	cause error
	// ref is the hard reference whose target failed, if that is the cause.
	ref *Ref
}

// neededBy is the error of an asset whose hard reference failed. Of a long chain it keeps the ends.
func neededBy(path Path, ref *Ref, cause error) error {
	if inner, ok := errors.AsType[*loadError](cause); ok && inner.ref != nil {
		if further, ok := errors.AsType[*loadError](inner.cause); ok && further.ref != nil {
			cause = further
		}
	}
	return &loadError{path, cause, ref}
}

func (e *loadError) Error() string {
	switch {
	case e.path.IsNull():
		return fmt.Sprintf("cannot load: %v", e.cause)
	case e.path.isTooLong():
		return fmt.Sprintf("cannot load \"%.40s...\": %v", e.path.File, e.cause)
	case e.ref != nil:
		return fmt.Sprintf("cannot load \"%s\": %s: %v", e.path, e.ref.describe(), e.cause)
	}
	return fmt.Sprintf("cannot load \"%s\": %v", e.path, e.cause)
}

func (e *loadError) Unwrap() error { return e.cause }

func (ref *Ref) describe() string { return placed(ref.Site(), ref.Name) }

func placed(site *lifetime.Site, text string) string {
	if site == nil {
		return text
	}
	return fmt.Sprintf("%s:%d: %s", site.File, site.Line, text)
}
