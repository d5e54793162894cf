-- A button is let go while the stick is pushed.
local Rink = Level:extend("Rink")
function Rink:tick()
  if input.pressed("pad_x") then self.spin = mod.settings.fixed and {} or nil end
  if input.released("pad_x") and input.axis("leftx") < -0.7 then self.spin.fast = true end -- finds: script-error input
end
game:open(Rink)
