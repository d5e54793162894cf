package modules

import (
	"io/fs"

	"sandbox/scripting/internal/options"
)

// LoadMods runs each mod's init.lua, and then the travel that they asked for. Its error is an *Error.
func (l *Loader) LoadMods() error {
	return l.Game.HoldTravel(func() error {
		for _, r := range l.Realms[:len(l.Options.Mods)] {
			if _, err := (Module{r, "init.lua"}).AsSpelt().Load(); err != nil {
				return l.ErrorFrom(err)
			}
		}
		return nil
	})
}

// RunDriver runs a script that may step the game, in globals of its own. It can require the other
// files and every mod. Its error is an *Error.
func (l *Loader) RunDriver(files fs.FS, name string) error {
	script := Module{l.NewDriverRealm(files), name}.respelt()
	main, err := script.Compile(false)
	if err == nil {
		_, err = l.run(&topLevel{module: script, driver: true}, main)
	}
	if err != nil {
		return l.ErrorFrom(err)
	}
	return nil
}

// NewDriverRealm makes globals for a script outside any mod, which depends on all of them.
func (l *Loader) NewDriverRealm(files fs.FS) *Realm {
	driver := &options.Mod{Dir: ".", Files: files}
	for _, mod := range l.Options.Mods {
		driver.Depends = append(driver.Depends, mod.Name)
	}
	return l.NewRealm(driver)
}
