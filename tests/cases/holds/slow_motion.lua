-- Three seconds of the world's time take thirty of the game's.
local Bolt, Archer = Actor:extend("Bolt"), Actor:extend("Archer")
function Bolt:begin_play() self:after(3, self.destroy) end
local function shoot(world)
  local archer = world:spawn(Archer)
  world:spawn(Bolt, { shooter = archer })
  archer:destroy()
end
shoot(game:open(Level)) game.world:set_time_scale(0.1) game:step(2000)
