-- A script may use these names on the global components for things of its own.
local actor = game:open(Level):spawn(Actor)
local sprite = actor:add_component(Sprite, { flip_x = "sometimes", flip_y = {}, frame = "first", animation = 3 })
local camera = actor:add_component(Camera)
camera.shake = (camera.shake or 0) + 1
game.world.raycast = "mine"
print(sprite.flip_x, sprite.frame, camera.shake, game.world.raycast) --> sometimes	first	1	mine
