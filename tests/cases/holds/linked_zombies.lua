local Bead = Actor:extend("Bead")
local function string_up(world)
  for _ = 1, 200 do
    local bead = world:spawn(Bead)
    chain = { bead = bead, next = chain } --! zombie Bead x200
    bead:destroy()
  end
end
string_up(game:open(Level))
game:step(60)
