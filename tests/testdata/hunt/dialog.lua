-- The level changes while the dialog is open.
local Npc, Dialog = Actor:extend("Npc"), Widget:extend("Dialog")
function Dialog:begin_play() self:after(1, self.destroy) end
local Town = Level:extend("Town")
function Town:begin_play() self:spawn(Npc, { name = "npc" }) end
function Town:tick()
  if input.is_down("lshift") and input.pressed("e") then
    local dialog = Dialog:new({ outer = mod.settings.fixed and self or nil }):add_to_viewport()
    dialog.speaker = self.world:find("npc") -- finds: world-leak fault
  end
end
game:open(Town)
