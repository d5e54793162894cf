-- A wrong value is an error at its line, and changes nothing.
local actor = game:open(Level):spawn(Actor, { name = "hero" })
local function fails(module, fields)
  print((select(2, pcall(actor.add_component, actor, require("sandbox." .. module), fields)):gsub("^[^ ]*: ", "")))
end
fails("character", { gravity = 0 / 0 }) --> 'gravity' of Character must be a finite number; got nan
fails("solid", { w = -1 }) --> 'w' of Solid must be a finite number, 0 or more; got -1
fails("rigid_body", { type = "Dynamic" }) --> 'type' of RigidBody must be one of "static", "kinematic", "dynamic"; got "Dynamic"
fails("rigid_body", { points = { 0, 0, 1, 1, 2, 2 } }) --> 'points' of RigidBody must be corners that are not all in one line; got table
fails("joint", { other = 3 }) --> 'other' of Joint must be an actor; got 3
fails("particles", { speed = { 1, 2, 3 } }) --> 'speed' of Particles must be a finite number, or a list {least, most} of two; got table
fails("follow_camera", { bounds = { 1, 2 } }) --> 'bounds' of FollowCamera must be a list {x, y, w, h}; got table
print(#actor:components()) --> 0
actor:add_component(require("sandbox.character"))
fails("character") --> Actor "hero" has a Character already, and only one can move it
