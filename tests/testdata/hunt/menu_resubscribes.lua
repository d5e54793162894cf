-- Each opening subscribes again, with no travel.
local Town = Level:extend("Town")
function Town:tick()
  if not input.pressed("tab") then return end
  self.open = not self.open
  if not self.open then return mod.settings.fixed and self.gold:cancel() end
  self.gold = self:listen(game, "gold", function() end) -- finds: pile-up input
end
game:open(Town)
