package world

import (
	"fmt"
	"math"
	"slices"
	"time"

	"sandbox/lifetime"
	"sandbox/lifetime/audit"
	"sandbox/lifetime/report"
)

// Load returns the asset at a path, and waits for it if it is not loaded. Reading a file during a
// frame is a sync-load. Nothing holds the asset until the caller does.
func (a *Assets) Load(path AssetPath) (*Asset, error) {
	if asset := a.Find(path); asset != nil {
		return asset, nil
	}
	start := time.Now()
	r := a.block([]AssetPath{path})
	n := r.asked[0]
	if n.err == nil {
		a.warn(r, fmt.Sprintf(`loading "%s"`, path), nil, time.Since(start),
			"Load it ahead of time with obj:load_assets or assets.request, and keep it until it is needed.")
	}
	return n.asset, n.err
}

// LoadDefaults is Load for the hard references of a class, which it sets.
func (a *Assets) LoadDefaults(class string, refs []HardRef) error {
	start := time.Now()
	paths := make([]AssetPath, len(refs))
	for i := range refs {
		paths[i] = refs[i].Path
	}
	r := a.block(paths)
	for i, n := range r.asked {
		if n.err != nil {
			return fmt.Errorf("%s of class %s: %w", refs[i].describe(), class, n.err)
		}
	}
	r.bind(refs)
	a.warn(r, "the first "+class, &origin{"class " + class, refs}, time.Since(start),
		"A class's hard references load with its first object. Load the class's file ahead of time, "+
			"as an assets.soft_class given to obj:load_assets or assets.request, or make the reference soft.")
	return nil
}

func (a *Assets) block(paths []AssetPath) *Request {
	r := a.newRequest(paths, math.Inf(1))
	r.heap().Pin(r)
	defer r.heap().Unpin()
	r.await(a.arrive)
	r.link()
	return r
}

// An origin is what has the hard references that a blocking load began with.
type origin struct {
	name string
	refs []HardRef
}

// warn raises a sync-load if a request read any file during a frame. Mods that are loading, and a
// driver between its steps, keep no frame waiting.
func (a *Assets) warn(r *Request, what string, from *origin, took time.Duration, help string) {
	if !a.game.inFrame {
		return
	}
	var largest *need
	files, bytes := 0, 0
	for _, n := range r.needs {
		if !n.fresh {
			continue
		}
		files, bytes = files+1, bytes+n.asset.Bytes()
		if largest == nil || n.asset.Bytes() > largest.asset.Bytes() {
			largest = n
		}
	}
	if largest == nil {
		return
	}
	cost := "1 file, " + sizeInWords(bytes)
	if files > 1 {
		cost = fmt.Sprintf(`%d files, %s, of which "%s" has %s`, files, sizeInWords(bytes), largest.path, sizeInWords(largest.asset.Bytes()))
	}
	a.game.Auditor.RecordSyncLoad(audit.Fault{
		Site: r.site, Frame: a.game.Stage.Frame, Class: a.host.Class().Name,
		Message: what + " blocked the frame for " + cost, Path: chainTo(largest, from), Help: help,
	}, took)
}

// chainTo returns the hard references that led to a file.
func chainTo(n *need, from *origin) (steps []report.Step) {
	step := func(holder string, ref *HardRef) report.Step {
		s := report.Step{Holder: holder, Via: "hard", Name: ref.Name, Target: assetLabel(ref.Path)}
		if site := ref.Site(); site != nil {
			s.File, s.Line = site.File, site.Line
		}
		return s
	}
	for ; n.from != nil; n = n.from {
		steps = append(steps, step(assetLabel(n.from.path), n.ref))
	}
	if from != nil {
		steps = append(steps, step(from.name, &from.refs[slices.Index(n.request.asked, n)]))
	}
	slices.Reverse(steps)
	return steps
}

func assetLabel(path AssetPath) string {
	return audit.Label(lifetime.Identity{Kind: lifetime.KindObject, Class: "Asset", Name: path.String()})
}

func sizeInWords(bytes int) string {
	switch {
	case bytes >= 1<<20:
		return fmt.Sprintf("%.1f MiB", float64(bytes)/(1<<20))
	case bytes >= 1<<10:
		return fmt.Sprintf("%.1f KiB", float64(bytes)/(1<<10))
	}
	return fmt.Sprintf("%d bytes", bytes)
}
