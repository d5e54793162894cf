-- A collection falls between making an object and keeping it. Only one outside the interval can.
gc.configure({ interval = 1e6 })
local Spell, Tower = Object:extend("Spell"), Level:extend("Tower")
function Tower:tick()
  if self.casting then
    local casting = self.casting
    self.casting = nil
    self.spell = casting:get() -- finds: dangling fault
  elseif input.pressed("c") then
    self.casting = (mod.settings.fixed and ref.strong or ref.raw)(Spell:new())
  end
end
game:open(Tower)
