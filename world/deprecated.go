package world

// This file keeps the released names of what lives under internal/.

import (
	"context"
	"fmt"
	"math"

	"sandbox/actors"
	"sandbox/internal/assets"
	"sandbox/internal/audio"
	"sandbox/internal/input"
	"sandbox/lifetime"
)

type (
	// An AssetPath names a file of a mod.
	AssetPath = assets.AssetPath
	// AssetKind is what an asset holds.
	AssetKind = assets.AssetKind
	// An Arrival says in which frame a file that was loaded in the background became an asset.
	Arrival = assets.Arrival
	// A Request loads some paths, and holds those assets.
	Request = assets.Request
	// Data is a TOML file.
	Data = assets.Data
	// A DataTable is a TOML table, sorted by name.
	DataTable = assets.DataTable
	// A DataField is a named value of a DataTable.
	DataField = assets.DataField
	// A SoftRef names an asset without loading it.
	SoftRef = assets.SoftRef
)

// The kinds of asset.
const (
	ImageAsset = assets.ImageKind
	SoundAsset = assets.SoundKind
	ClassAsset = assets.ClassKind
	DataAsset  = assets.DataKind
)

// Keys returns the name of every key, and of the first three mouse buttons.
func Keys() []string { return append(input.KeyboardKeys(), "mouse1", "mouse2", "mouse3") }

// Recording returns a sound's samples, or nil for another kind of asset. It decodes a streamed sound
// on each call.
func (a *Asset) Recording() *audio.Recording {
	if a.Clip() == nil {
		return nil
	}
	recording, _ := a.Clip().Recording(context.Background(), math.MaxInt32)
	return recording
}

// A LevelPlan is a data file read as a level.
type LevelPlan struct {
	// Name is the file's, without its folder and extension.
	Name string
	// Level is the [level] table, whose Class may be null, and Actors the [[actor]] entries.
	Level  Placement
	Actors []Placement
}

// A Placement is an object that a level file describes.
type Placement struct {
	// Label names the entry in messages: "actor 3".
	Label  string
	Site   *lifetime.Site
	Class  AssetPath
	Fields DataTable
	// Hard and Soft are further fields, which name assets.
	Hard []HardRef
	Soft []SoftRef
}

// Errorf returns an error that gives the entry's file and line.
func (p *Placement) Errorf(format string, args ...any) error {
	return (&assets.Placement{Label: p.Label, Site: p.Site}).Errorf(format, args...)
}

// LevelPlan returns a loaded asset as a level. Whatever its entries name is loaded with it.
func (a *Asset) LevelPlan() (*LevelPlan, error) {
	if a.Data() == nil {
		return nil, fmt.Errorf("it is %s data; a level is a .toml file", a.Path().Kind())
	}
	plan, err := a.Data().Level()
	if err != nil {
		return nil, err
	}
	copied := &LevelPlan{Name: plan.Name, Level: placementOf(plan.Level)}
	for _, actor := range plan.Actors {
		copied.Actors = append(copied.Actors, placementOf(actor))
	}
	return copied, nil
}

func placementOf(p assets.Placement) Placement {
	copied := Placement{Label: p.Label, Site: p.Site, Class: p.Class, Fields: p.Fields, Soft: p.Soft}
	for _, ref := range p.Hard {
		copied.Hard = append(copied.Hard, HardRef{Name: ref.Name, Path: ref.Path, Site: ref.Site})
	}
	return copied
}

// Painter is [Screen.Graphics] as an [actors.Painter].
func (s *Screen) Painter() *actors.Painter { return (*actors.Painter)(s.Graphics()) }
