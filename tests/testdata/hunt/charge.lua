-- A key is held for longer than the table of powers allows for.
local powers, Gym = { 1, 2, 4 }, Level:extend("Gym", { held = 0 })
function Gym:tick()
  self.held = input.is_down("x") and self.held + 1 or 0
  local stage = 1 + math.floor(self.held / 30)
  if mod.settings.fixed then stage = math.min(stage, #powers) end
  self.damage = 10 * powers[stage] -- finds: script-error input
end
game:open(Gym)
