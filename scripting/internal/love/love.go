// Package love runs games written for LÖVE 11. This package boots a game and drives its loop. Those
// below it bind LÖVE's modules to the engine's services.
package love

import (
	"sandbox/scripting/internal/love/bodies"
	"sandbox/scripting/internal/love/controls"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/data"
	"sandbox/scripting/internal/love/files"
	"sandbox/scripting/internal/love/graphics"
	"sandbox/scripting/internal/love/numbers"
	"sandbox/scripting/internal/love/sounds"
	"sandbox/scripting/internal/love/system"
)

// openModules fills the table love, but for love.thread, which needs globals of its own.
func openModules(g *core.Game) {
	openVersion(g)
	files.Open(g)
	data.Open(g)
	numbers.Open(g)
	system.Open(g)
	graphics.Open(g)
	controls.Open(g)
	sounds.Open(g)
	bodies.Open(g)
}
