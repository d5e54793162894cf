-- Animations keep their world's time, and say what is wrong with a name or a frame.
local AnimatedSprite = require("sandbox.animated_sprite")
local actor = game:open(Level):spawn(Actor)
local sprite = actor:add_component(AnimatedSprite, {
  animation = "walk", animations = { walk = { 4, 5, 6, fps = 30 }, hit = { 7, 8, fps = 60, loop = false }, still = 9 },
})
actor:on("animation_finished", function(name) sprite.animation = name == "hit" and "still" end)
local function frames(count, each)
  local seen = {}
  for i = 1, count do
    seen[i] = sprite.frame
    if each then each() end
    game:step()
  end
  print(table.concat(seen, " "))
end

frames(8, function() sprite.animation = "walk" end) --> 4 4 5 5 6 6 4 4
game.world:set_time_scale(2)
frames(4) --> 5 6 4 5
game.world:set_time_scale(1)
sprite:play("hit")
frames(4) --> 7 8 9 9
print(sprite.animation, sprite:is_a(Sprite)) --> still	true
sprite.animation, sprite.frame = nil, 2
frames(2) --> 2 2

local function fails(change) print((select(2, pcall(change)):gsub("^.-: ", ""))) end
fails(function() sprite.animation = "wakl" end)
--> 'animation' of AnimatedSprite must be the name of one of its animations; got "wakl"; did you mean "walk"?
sprite.animations = { bad = { 0 } }
fails(function() sprite:play("bad") end)
--> animation "bad" must be a list of up to 1024 frames, which count from 1
