-- What is spawned during a frame first moves in the next.
local Bullet = Actor:extend("Bullet", { x = 10 })
local Fast = Mover:extend("Fast", { vx = 600 })
function Bullet:init() self:add_component(Fast) end

local world, bullet = game:open(Level:extend("Field")), nil
world:after(0, function() bullet = world:spawn(Bullet) end)
game:step()
print(bullet.x)
--> 10
game:step()
print(bullet.x, Bullet.x)
--> 20	10
