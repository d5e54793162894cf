-- Keys come through an event, and are looked up in a table.
local Crate, Yard = Actor:extend("Crate"), Level:extend("Yard")
local carried = {}
local actions = {
  g = function(crate)
    carried.crate = mod.settings.fixed and ref.weak(crate) or crate -- finds: zombie input
  end,
  f9 = function(crate) crate:destroy() end,
}
function Crate:begin_play()
  self:listen(game, "key_released", function(_, key)
    if actions[key] then actions[key](self) end
  end)
end
function Crate:end_play(reason)
  if reason ~= "destroyed" then carried.crate = nil end
end
function Yard:begin_play() self:spawn(Crate) end
game:open(Yard)
