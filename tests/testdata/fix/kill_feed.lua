local KillFeed = Widget:extend("KillFeed")

function KillFeed:init() self.rows = {} end

function KillFeed:add(killer, victim)
  table.insert(self.rows, { killer = killer, victim = victim, at = game.time })
end

function KillFeed:draw()
  for i, row in ipairs(self.rows) do
    gfx.print(row.killer.name .. " > " .. row.victim.name, 0, i * 12)
  end
end

local feed = KillFeed:new():add_to_viewport()
local Soldier = Actor:extend("Soldier")
local world = game:open(Level)
local function duel()
  local a, b = world:spawn(Soldier), world:spawn(Soldier)
  feed:add(a, b)
  b:destroy()
end
duel()
game:step(400)
