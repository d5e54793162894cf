package scripting

import (
	"sandbox/scripting/internal/calls"
	"sandbox/scripting/internal/options"
	"sandbox/scripting/internal/source"
)

type (
	// Options are everything that one run depends on.
	Options = options.Options
	// Limits bound what scripts may use.
	Limits = options.Limits
	// A Mod is a folder of scripts and assets, with an init.lua.
	Mod = options.Mod
	// A Cache keeps the last compiled form of each file. It is safe for concurrent use, and the zero
	// Cache is empty.
	Cache = source.Cache
	// An Error is a script's error that stops a run: in a driver, or while a mod loads.
	Error = calls.Error
)
