package spec

import (
	"strings"

	"sandbox/scripting/internal/lua/vm"
)

// seeLoveGame lets a spec read the globals of a LÖVE game, where Sandbox has none of the same name.
func (r *runner) seeLoveGame() {
	m := r.engine.M
	metatable := m.NewTable(0, 1)
	m.SetByEngine(metatable, vm.String("__index"), r.engine.Love.Realm().Globals.Value())
	m.SetMetatable(r.realm.Globals, metatable)
}

// requireOfLoveGame gives a spec the game's own copy of a module, and not a second one.
func (r *runner) requireOfLoveGame(name string) (vm.Value, bool) {
	game := r.engine.Love.Realm()
	if name == "sandbox.love" {
		return game.Globals.Value(), true
	}
	found, _, exists := r.find(name)
	if name != "love" && (!exists || found.Realm == r.realm) {
		return vm.Nil, false
	}
	if loaded, ok := vm.AsTable(game.Package.GetString("loaded")); ok {
		for _, spelling := range []string{name, strings.ReplaceAll(name, ".", "/"), strings.ReplaceAll(name, "/", ".")} {
			if value := loaded.GetString(spelling); value != vm.Nil {
				return value, true
			}
		}
	}
	return vm.Nil, false
}
