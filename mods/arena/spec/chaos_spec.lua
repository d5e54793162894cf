-- Every actor must survive any other being destroyed, an unload, a travel or a collection, at any frame.
-- These specs assert little, since each fails by itself on a leak or a script's error.
local play = require("arena.spec.play")

local keys = { "w", "a", "s", "d", "space", "mouse1", "p", "t", "k" }
local levels = { "arena:levels/arena.lua", "arena:levels/pit.toml" }

local function any(list)
  return list[math.random(math.max(1, #list))]
end

local function destroy_an_actor()
  local actor = any(any(game:worlds()):actors())
  if actor then actor:destroy() end
end

local faults = {
  destroy_an_actor,
  destroy_an_actor,
  destroy_an_actor,
  function() gc.collect() end,
  function() input.press(any(keys)) end,
  function() input.release(any(keys)) end,
  function() input.move_mouse(math.random(-100, 1000), math.random(-100, 600)) end,
  function() game:open(any(levels), { keep = { math.random(2) == 1 and play.player() or nil } }) end,
  function()
    local streamed = game.world:levels()[2]
    if streamed then streamed:unload() end
  end,
  function() -- into the thick of it: a doorway, a pickup, a saw
    local player, place = play.player(), any(game.world:actors())
    if player then player.x, player.y = place.x or 0, place.y or 0 end
  end,
}

-- Does harm in the middle of a frame, between the ticks and the overlaps.
local Gremlin = Actor:extend("Gremlin")

function Gremlin:tick()
  any(faults)()
  self:destroy()
end

describe("the game", function()
  for round = 1, 4 do
    it("survives chaos, round " .. round, function()
      for _ = 1, round do math.random() end
      game:load_assets(levels, function() end)
      for _ = 1, 120 do
        game:step(math.random(12))
        any({ any(faults), function() game:after(0, any(faults)) end, function() game.world:spawn(Gremlin) end })()
      end
      game:step(3)
      play.run_until(2, play.player)
    end)
  end
end)
