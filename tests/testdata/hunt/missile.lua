-- The target dies while the missile flies.
-- set: hunt.destroy=Target
local Target, Missile = Actor:extend("Target"), Actor:extend("Missile")
function Missile:begin_play()
  self:after(0.3, function()
    self:destroy()
    if not mod.settings.fixed or is_valid(self.target) then
      self.target.hits = 1 -- finds: use-after-destroy fault
    end
  end)
end
local Range = Level:extend("Range")
function Range:begin_play() self:spawn(Target, { name = "target" }) end
function Range:tick()
  local target = self.world:find("target")
  if target and input.pressed("space") then self:spawn(Missile, { target = target }) end
end
game:open(Range)
