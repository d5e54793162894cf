-- Every actor must survive any other being destroyed, an unload, a travel or a collection, at any frame.
-- A spec fails by itself on a leak or a script's error. Try other runs with --seed.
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

local Gremlin = Actor:extend("Gremlin")

function Gremlin:tick()
  self.fault()
  self:destroy()
end

-- Between frames, among the timers, or between the ticks and the overlaps.
local moments = {
  function(fault) fault() end,
  function(fault) game:after(0, fault) end,
  function(fault) game.world:spawn(Gremlin, { fault = fault }) end,
}

describe("the game", function()
  it("survives random faults, and gives the player back", function()
    game:load_assets(levels, function() end) -- or an abrupt travel would block on the load
    for _ = 1, 200 do
      game:step(math.random(8))
      any(moments)(any(faults))
    end
    game:step(3)
    play.run_until(2, play.player)
  end)
end)
