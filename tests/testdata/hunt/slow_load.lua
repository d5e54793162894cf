-- A load that takes longer than a frame outlasts the actor that asked for it.
local Sign, Road = Actor:extend("Sign"), Level:extend("Road")
local pending = {}
function Sign:begin_play()
  local sign = ref.weak(self)
  pending.load = assets.request({ assets.soft("words.toml") }, function(loaded)
    if mod.settings.fixed and not is_valid(sign) then return end
    sign:get().words = loaded[1] -- finds: script-error fault
  end)
  self:after(0.5, self.destroy)
end
function Road:begin_play() self:spawn(Sign) end
game:open(Road)
