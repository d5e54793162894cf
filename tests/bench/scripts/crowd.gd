# Spawns, ticks and frees COUNT nodes with two children each, as crowd.lua does in Sandbox.
extends SceneTree

const FRAMES = 60
const FIRST_MEASURED = 3

class Drifter extends Node:
	var x = 0.0
	var y = 0.0
	var vx = 1.0
	var vy = 2.0

	func _process(dt):
		x += vx * dt
		y += vy * dt

var count = int(OS.get_environment("COUNT"))
var crowd = Node.new()
var frame = 0
var started = 0

func report(name, times):
	print("%s=%f" % [name, (OS.get_ticks_usec() - started) * 1000.0 / (count * times)])

func spawn():
	for _i in range(count):
		var actor = Drifter.new()
		actor.add_child(Node.new())
		actor.add_child(Node.new())
		crowd.add_child(actor)

func _initialize():
	root.add_child(crowd)

func _idle(_dt):
	frame += 1
	if frame == 1:
		started = OS.get_ticks_usec()
		spawn()
		report("spawn", 1)
	elif frame == FIRST_MEASURED:
		started = OS.get_ticks_usec()
	elif frame == FIRST_MEASURED + FRAMES:
		report("tick", FRAMES)
		if crowd.get_child(count - 1).y > 0:
			started = OS.get_ticks_usec()
			crowd.free()
			report("travel", 1)
		quit()
	return false
