-- The edge of the map is three minutes' walk away.
local Shore = Level:extend("Shore", { x = 0 })
function Shore:tick(dt)
  if input.is_down("right") then self.x = self.x + 50 * dt end
  if input.is_down("left") then self.x = self.x - 50 * dt end
  if self.x > 9000 and not mod.settings.fixed then self.beyond.seen = true end -- finds: script-error input
end
game:open(Shore)
