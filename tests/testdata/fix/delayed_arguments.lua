local function delay(seconds, fn, ...)
  local args = { ... }
  return game:after(seconds, function() fn(unpack(args)) end)
end

local function enrage(boss)
  if is_valid(boss) then print(boss.name, "enrages") end
end

local Ogre = Actor:extend("Ogre")
function Ogre:begin_play()
  delay(120, enrage, self)
end

game:open(Level):spawn(Ogre):destroy()
game:step(400)
