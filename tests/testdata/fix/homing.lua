local Missile = Actor:extend("Missile", { x = 0 })
Missile:property("owner_ship")

function Missile:tick()
  if is_valid(self.target) then self.x = self.x + 1 end
end

function Missile:draw()
  gfx.circle("fill", self.x, 0, 2)
end

local world = game:open(Level)
world:spawn(Missile, { target = world:spawn(Actor:extend("Ship")), owner_ship = world:spawn(Actor) })
game:step(30)
world:find("Ship_1"):destroy()
