package world

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"strings"

	"sandbox/actors"
	"sandbox/lifetime"
	"sandbox/world/tomlfile"
)

// A LevelPlan is a data file read as a level.
type LevelPlan struct {
	// Name is the file's, without its folder and extension.
	Name string
	// Level is the [level] table, whose Class may be null, and Actors the [[actor]] entries.
	Level  Placement
	Actors []Placement

	// needs has the first reference to each path that the entries name.
	needs []HardRef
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
	return errors.New(placed(p.Site, p.Label+": "+fmt.Sprintf(format, args...)))
}

// LevelPlan returns a loaded asset as a level. Whatever its entries name is loaded with it.
func (a *Asset) LevelPlan() (*LevelPlan, error) {
	if a.Data() == nil {
		return nil, fmt.Errorf("it is %s data; a level is a .toml file, or a .lua file that returns a Level class", a.path.Kind())
	}
	return a.Data().level, a.Data().levelErr
}

func (d *Data) planLevel(values map[string]any, document *tomlfile.Document) (*LevelPlan, error) {
	plan := &LevelPlan{Name: strings.TrimSuffix(path.Base(d.path.File), path.Ext(d.path.File))}
	plan.Level.Label = "[level]"
	if values["level"] != nil {
		plan.Level.Site = d.siteAt(document.Line("level"))
		if err := d.place(&plan.Level, values["level"], false); err != nil {
			return nil, err
		}
	}
	if _, misspelt := values["actors"].([]map[string]any); misspelt && values["actor"] == nil {
		return nil, errors.New(placed(d.siteAt(document.Line("actors")), "each actor goes under [[actor]], not [[actors]]"))
	}
	entries, isList := values["actor"].([]any)
	if tables, ok := values["actor"].([]map[string]any); ok {
		for _, table := range tables {
			entries = append(entries, table)
		}
	} else if !isList && values["actor"] != nil {
		return nil, errors.New(placed(d.siteAt(document.Line("actor")), "each actor goes under an [[actor]] of its own"))
	}
	plan.Actors = make([]Placement, len(entries))
	for i, line := range document.EntryLines("actor", len(entries)) {
		plan.Actors[i] = Placement{Label: fmt.Sprintf("actor %d", i+1), Site: d.siteAt(line)}
		if err := d.place(&plan.Actors[i], entries[i], true); err != nil {
			return nil, err
		}
	}
	plan.listNeeds()
	return plan, nil
}

func (d *Data) place(p *Placement, entry any, needsClass bool) (err error) {
	values, isTable := entry.(map[string]any)
	if !isTable {
		return p.Errorf("a table of fields expected")
	}
	class, _ := values["class"].(string)
	p.Class = d.path.Resolve(class)
	switch {
	case values["class"] == nil && needsClass:
		return p.Errorf(`it has no class; give the path of one, as in class = "actors/enemy.lua"`)
	case values["class"] != nil && p.Class.Kind() != ClassAsset:
		return p.Errorf(`unknown class "%v"; a class is the path of a .lua file, such as "actors/enemy.lua"`, values["class"])
	}
	if p.Hard, p.Soft, err = d.references(values, func(...string) *lifetime.Site { return p.Site }); err != nil {
		return err
	}
	maps.DeleteFunc(values, func(name string, value any) bool { return name == "class" || namesAssets(name, value) })
	p.Fields = tableOf(values)
	return nil
}

func (plan *LevelPlan) listNeeds() {
	listed := map[AssetPath]bool{}
	list := func(p *Placement, name string, path AssetPath) {
		if !listed[path] {
			listed[path] = true
			plan.needs = append(plan.needs, HardRef{Name: name + " of " + p.Label, Path: path, Site: func() *lifetime.Site { return p.Site }})
		}
	}
	add := func(p *Placement) {
		if !p.Class.IsNull() {
			list(p, "class", p.Class)
		}
		for _, ref := range p.Hard {
			list(p, ref.Name, ref.Path)
		}
	}
	add(&plan.Level)
	for i := range plan.Actors {
		add(&plan.Actors[i])
	}
}

// SpawnAt is Spawn for an actor that a file describes, which reports then give as its origin.
func (l *Level) SpawnAt(a *actors.Actor, site *lifetime.Site) {
	stage := l.world.game.Stage
	here := stage.Here
	// The actor's admission is the first to ask, and what its script does next has lines of its own.
	stage.Here = func() *lifetime.Site {
		stage.Here = here
		return site
	}
	l.Spawn(a)
}
