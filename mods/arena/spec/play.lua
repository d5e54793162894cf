-- Steps that the specs of the arena and its observers share.
local play = {}

---Presses a key for one frame. Any key but "p" takes over from the autopilot.
---@param key string
function play.tap(key)
  input.press(key)
  game:step()
  input.release(key)
end

---@param seconds number
function play.run(seconds)
  game:step(math.ceil(seconds * game.tick_rate))
end

---Runs frames until something holds, and fails if it takes longer than that many seconds.
---@param seconds number
---@param holds fun(): any
function play.run_until(seconds, holds)
  local deadline = game.time + seconds
  while not holds() do
    if game.time > deadline then error("still waiting after " .. seconds .. " seconds", 2) end
    game:step()
  end
end

---@return Player?
function play.player()
  return game.world:find("player") --[[@as Player?]]
end

---Takes the controls, of a player whom nothing can hurt.
---@return Player
function play.take_over()
  play.tap("x")
  local player = assert(play.player())
  player:shield(math.huge)
  return player
end

function play.travel()
  local from = object_id(game.world)
  play.tap("t")
  play.run_until(1, function() return object_id(game.world) ~= from end)
end

return play
