local Archer = Actor:extend("Archer")
local function shoot(world)
  local archer = world:spawn(Archer)
  world:spawn(Actor, { shooter = archer }) --! zombie Archer
  archer:destroy()
end
shoot(game:open(Level)) game.world:set_time_scale(0) game:step(600) game.world:set_time_scale(1) game:step(310)
