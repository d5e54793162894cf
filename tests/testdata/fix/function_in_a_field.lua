local Hud = Widget:extend("Hud")
local Player = Actor:extend("Player", { hp = 3 })
local hud = Hud:new():add_to_viewport()
function Hud:draw() if self.get_hp then gfx.print(self.get_hp(), 0, 0) end end
function Player:begin_play()
  hud.get_hp = function() return is_valid(self) and self.hp or 0 end
end
game:open(Level):spawn(Player):after(1, Player.destroy)
game:step(600)
