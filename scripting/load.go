package scripting

import (
	"fmt"
	"io/fs"

	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
)

// An Error is a script's error that stops a run: in a driver, or while a mod loads.
type Error struct {
	Message   string
	Site      report.Location
	Traceback []report.Call
	// Help suggests a fix, or is empty.
	Help string
}

func (e *Error) Error() string {
	if e.Site.Line == 0 {
		return e.Message
	}
	return fmt.Sprintf("%s:%d: %s", e.Site.File, e.Site.Line, e.Message)
}

// AsFailure returns the error as the failure of a spec.
func (e *Error) AsFailure() report.Failure {
	failure := report.Failure{Message: e.Message, Site: e.Site, Traceback: e.Traceback}
	if e.Help != "" {
		failure.Message += "\n" + e.Help
	}
	return failure
}

func (e *Engine) errorFrom(err *vm.Error) *Error {
	failure := &Error{Message: messageOf(err), Traceback: tracebackOf(err), Help: e.hintFor(err)}
	if err.Site != nil {
		failure.Site = report.Location{File: err.Site.File, Line: err.Site.Line}
		e.excerpt(&failure.Site)
	}
	return failure
}

// LoadMods runs each mod's init.lua, and then the travel that they asked for. Its error is an *Error.
func (e *Engine) LoadMods() error {
	return e.game.HoldTravel(func() error {
		for _, r := range e.realms[:len(e.options.Mods)] {
			if _, err := (module{r, "init.lua"}).load(); err != nil {
				return e.errorFrom(err)
			}
		}
		return nil
	})
}

// RunDriver runs a script that may step the game, in globals of its own. It can require the other
// files and every mod. Its error is an *Error.
func (e *Engine) RunDriver(files fs.FS, name string) error {
	script := module{e.newDriverRealm(files), name}
	main, err := script.function(false)
	if err == nil {
		defer e.enterModule(script)()
		err = e.drive(main.Value())
	}
	if err != nil {
		return e.errorFrom(err)
	}
	return nil
}

func (e *Engine) newDriverRealm(files fs.FS) *realm {
	driver := &Mod{Dir: ".", Files: files}
	for _, mod := range e.options.Mods {
		driver.Depends = append(driver.Depends, mod.Name)
	}
	return e.newRealm(driver)
}

// drive calls a function as the driver.
func (e *Engine) drive(fn vm.Value, args ...vm.Value) *vm.Error {
	e.calls.driving = true
	_, err := e.m.Run(vm.DriverBudget, fn, args...)
	e.calls.driving = false
	return err
}
