package scripting

import (
	"math"
	"sync"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/world"
)

// levelArg returns the class of level that an argument is, or that its file describes.
func (e *Engine) levelArg(c *vm.Call, i int) *class {
	soft, isFile := e.softOf(c.Arg(i))
	if !isFile {
		return classArg(c, i, e.classes.level)
	}
	asset := e.loadNow(soft.path)
	c.Push(valueOf(asset))
	class, err := e.levelClass(asset)
	if err != nil {
		c.Errorf(`cannot open "%s" as a level: %v`, soft.path, err)
	}
	return class
}

// levelClass makes a class whose begin_play spawns a file's actors, and then does what its base's
// does. It checks every entry first, so that a faulty file changes nothing.
func (e *Engine) levelClass(asset *world.Asset) (*class, error) {
	if class := classIn(asset); class != nil {
		return class, needBase(class, e.classes.level)
	}
	plan, err := asset.LevelPlan()
	if err != nil {
		return nil, err
	}
	e.m.Spend(callCost * (1 + len(plan.Actors)))
	base, err := e.checkPlacement(&plan.Level, e.classes.level)
	for i := 0; err == nil && i < len(plan.Actors); i++ {
		_, err = e.checkPlacement(&plan.Actors[i], e.classes.actor)
	}
	if err != nil {
		return nil, err
	}
	text := asset.Data().Text
	e.sources[asset.Data().File] = sync.OnceValue(func() []string { return linesOf([]byte(text)) })
	class := e.newClass(plan.Name, actors.KindLevel, base)
	class.hold(asset)
	e.m.Poke(class.table, vm.String("asset"), valueOf(asset))
	for key, value := range e.fieldsOf(&plan.Level).All() {
		e.m.SetAt(class.table, key, value, plan.Level.Site) // a name renames the class, and so its levels
	}
	e.addFunctions(class.table, []function{{"begin_play", func(c *vm.Call) int {
		level := e.receiver(c, class, &method{name: "begin_play", needs: live}).Entity.(*world.Level)
		for i := range plan.Actors {
			entry, actor := &plan.Actors[i], &actors.Actor{}
			e.prepare(actor, classIn(e.game.Assets.Find(entry.Class)), e.fieldsOf(entry))
			level.SpawnAt(actor, entry.Site)
		}
		e.m.Call(base.lookUp(vm.String("begin_play")), c.Arg(1))
		return 0
	}}})
	return class, nil
}

type wrongBase struct{ class, base *class }

func (w wrongBase) Error() string { return "class " + w.class.Name + " does not extend " + w.base.Name }

func needBase(class, base *class) error {
	if !class.IsA(&base.Class) {
		return wrongBase{class, base}
	}
	return nil
}

// checkPlacement returns an entry's class, which is base if it names none.
func (e *Engine) checkPlacement(p *world.Placement, base *class) (*class, error) {
	class := base
	if !p.Class.IsNull() {
		class = classIn(e.game.Assets.Find(p.Class))
	}
	if err := needBase(class, base); err != nil {
		return nil, p.Errorf(`%v ("%s")`, err, p.Class)
	}
	for _, field := range p.Fields {
		if _, isText := field.Value.(string); field.Name == "name" && !isText {
			return nil, p.Errorf("'name' must be a string")
		}
		if ownedByEngine(class.Kind, field.Name) || class.reserver(field.Name) != nil {
			return nil, p.Errorf("'%s' belongs to the engine and cannot be a field", field.Name)
		}
	}
	return class, nil
}

// fieldsOf returns a new copy of an entry's fields.
func (e *Engine) fieldsOf(p *world.Placement) *vm.Table {
	fields := newTableBuilder(e.m, p.Fields)
	fields.add(math.MaxInt)
	for _, ref := range p.Hard {
		e.m.Poke(fields.root, vm.String(ref.Name), valueOf(e.game.Assets.Find(ref.Path)))
	}
	for _, ref := range p.Soft {
		e.m.Poke(fields.root, vm.String(ref.Name), e.newSoft(ref.Path, false))
	}
	return fields.root
}
