package world

import (
	"fmt"
	"time"

	"sandbox/internal/assets"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// Load returns the asset at a path, and waits for it if it is not loaded. Reading a file during a
// frame is a sync-load. Nothing holds the asset until the caller does.
func (a *Assets) Load(path assets.AssetPath) (*Asset, error) {
	start := time.Now()
	file, cost, err := a.library.Load(path)
	if err == nil {
		a.warn(a.game.Stage.Here(), cost, start, fmt.Sprintf(`loading "%s"`, path), "",
			"Load it ahead of time with obj:load_assets or assets.request, and keep it until it is needed.")
	}
	return AssetOf(file), err
}

// LoadDefaults is Load for the hard references of a class, which it sets.
func (a *Assets) LoadDefaults(class string, refs []HardRef) error {
	start := time.Now()
	cost, err := a.library.LoadRefs("class "+class, libraryRefs(refs))
	a.warn(a.game.Stage.Here(), cost, start, "the first "+class, "class "+class,
		"A class's hard references load with its first object. Load the class's file ahead of time, "+
			"as an assets.soft_class given to obj:load_assets or assets.request, or make the reference soft.")
	return err
}

// LoadDefaultsForMap is LoadDefaults for a class that a line of a map names by a short name.
func (a *Assets) LoadDefaultsForMap(site *lifetime.Site, class string, refs []HardRef) error {
	start := time.Now()
	cost, err := a.library.LoadRefs("class "+class, libraryRefs(refs))
	a.warn(site, cost, start, "the first "+class, "class "+class,
		"A class's hard references load with its first object. They load with the map instead if the map gives the class by its file, "+
			"or if it is among the default classes of the map's own class.")
	return err
}

// warn raises a sync-load if a file was read during a frame. Mods that are loading, and a driver
// between its steps, keep no frame waiting. Holder names what has the first hard reference, if no file does.
func (a *Assets) warn(site *lifetime.Site, cost assets.Cost, start time.Time, what, holder, help string) {
	if cost.Largest == nil || !a.game.InFrame() {
		return
	}
	// A module runs once, however late it is first required, and is loaded as mods are.
	if modules, ok := a.host.(interface{ IsLoadingModule() bool }); ok && modules.IsLoadingModule() {
		return
	}
	read := "1 file, " + sizeInWords(cost.Bytes)
	if cost.Files > 1 {
		read = fmt.Sprintf(`%d files, %s, of which "%s" has %s`, cost.Files, sizeInWords(cost.Bytes), cost.Largest.Path, sizeInWords(cost.Largest.Bytes()))
	}
	var steps []report.Step
	for _, link := range cost.Chain {
		step := report.Step{Holder: holder, Via: "hard", Name: link.Ref.Name, Target: assetLabel(link.Ref.Path)}
		if !link.Holder.IsNull() {
			step.Holder = assetLabel(link.Holder)
		}
		if site := link.Ref.Site(); site != nil {
			step.File, step.Line = site.File, site.Line
		}
		steps = append(steps, step)
	}
	a.game.Audit().RecordSyncLoad(audit.Fault{
		Site: site, Frame: a.game.Stage.Frame, Class: a.host.Class().Name,
		Message: what + " blocked the frame for " + read, Path: steps, Help: help,
	}, time.Since(start))
}

func assetLabel(path assets.AssetPath) string {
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
