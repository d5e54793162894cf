package api

import (
	"sandbox/scripting/internal/api/components"
	"sandbox/scripting/internal/api/graphics"
	"sandbox/scripting/internal/api/save"
	"sandbox/scripting/internal/api/sounds"
	"sandbox/scripting/internal/api/tween"
	"sandbox/scripting/internal/api/ui"
	"sandbox/scripting/internal/modules"
)

// builtIns lists what require("sandbox.NAME") gives. A new module or class goes here and not among
// the globals, where it could take a name that a script already uses.
func builtIns() map[string]modules.BuiltIn {
	return map[string]modules.BuiltIn{
		"sandbox.animated_sprite": components.AnimatedSprite,
		"sandbox.character":       components.Character,
		"sandbox.follow_camera":   components.FollowCamera,
		"sandbox.joint":           components.Joint,
		"sandbox.particles":       components.Particles,
		"sandbox.rigid_body":      components.RigidBody,
		"sandbox.tile_layer":      components.TileLayer,
		"sandbox.tile_map":        components.TileMap,
		"sandbox.solid":           components.Solid,

		"sandbox.graphics": graphics.Module,

		"sandbox.tween": tween.Module,
		"sandbox.ui":    ui.Module,
		"sandbox.save":  save.Module,
		"sandbox.audio": sounds.Module,
	}
}
