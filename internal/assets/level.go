package assets

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"strings"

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
	needs []Ref
}

// A Placement is an object that a level file describes.
type Placement struct {
	// Label names the entry in messages: "actor 3".
	Label  string
	Site   *lifetime.Site
	Class  Path
	Fields DataTable
	// Hard and Soft are further fields, which name assets.
	Hard []Ref
	Soft []SoftRef
}

// Errorf returns an error that gives the entry's file and line.
func (p *Placement) Errorf(format string, args ...any) error {
	return errors.New(placed(p.Site, p.Label+": "+fmt.Sprintf(format, args...)))
}

// Level returns the file as a level. Whatever its entries name is loaded with it.
func (d *Data) Level() (*LevelPlan, error) {
	if d.level == nil && d.levelErr == nil {
		return nil, errors.New("a level is a .toml file, or a .lua file that returns a Level class")
	}
	return d.level, d.levelErr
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
	case values["class"] != nil && p.Class.Kind() != ClassKind:
		return p.Errorf(`unknown class "%v"; a class is the path of a .lua file, such as "actors/enemy.lua"`, values["class"])
	}
	if p.Hard, p.Soft, err = d.references(values, func(...string) *lifetime.Site { return p.Site }); err != nil {
		return err
	}
	maps.DeleteFunc(values, func(name string, value any) bool { return name == "class" || namesAssets(name, value) })
	p.Fields = TableOf(values)
	return nil
}

func (plan *LevelPlan) listNeeds() {
	listed := map[Path]bool{}
	list := func(p *Placement, name string, path Path) {
		if !listed[path] {
			listed[path] = true
			plan.needs = append(plan.needs, Ref{Name: name + " of " + p.Label, Path: path, Site: func() *lifetime.Site { return p.Site }})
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
