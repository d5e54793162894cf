local Door = Actor:extend("Door")
local door = game:open(Level:extend("House")):spawn(Door)
local function refused(fn)
  print((select(2, pcall(fn)):gsub("^.-:", "")))
end

refused(function() door.outer = nil end)
--> 7: 'outer' of Door belongs to the engine and cannot be assigned
refused(function() rawset(door, "world", 1) end)
--> 9: 'world' of Door belongs to the engine and cannot be assigned
refused(function() door:add_component(Component).owner = door end)
--> 11: 'owner' of Component belongs to the engine and cannot be assigned
refused(function() function Door:destroy() end end)
--> 13: 'destroy' is an engine method of Object and cannot be redefined; put cleanup in end_play, or choose another name
refused(function() game.world:spawn(Door, { on = true }) end)
--> 15: 'on' is an engine method of Object and cannot be redefined; choose another name
refused(function() game.frame = 0 end)
--> 17: 'frame' of Game belongs to the engine and cannot be assigned

-- These names are the engine's only on other kinds of object.
function Door:spawn() end
door.owner, door.level, door.new, game.world.levels = "Ann", 3, true, {}
assert(door.owner == "Ann" and door.level == 3 and gc.count(Door) == 1)
