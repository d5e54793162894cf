-- Loads the sound effects in the background, and keeps them for the whole game.
local names = { "shot", "hit", "blast", "pickup", "warp" }

-- An actor of its own, so that a sound is not cut short with whatever made it.
local SoundEffect = Actor:extend("SoundEffect")

function SoundEffect:begin_play()
  self:add_component(Sound, { sound = self.sound, volume = 0.4 }):play()
  self:after(0.6, self.destroy)
end

---@class Sounds: Subsystem
local Sounds = Subsystem:extend("Sounds")

function Sounds:begin_play()
  self.effects = {}
  local all = {}
  for i, name in ipairs(names) do
    all[i] = assets.soft("arena:sounds/" .. name .. ".wav")
    self.effects[name] = all[i]
  end
  self:load_assets(all, function() end)
end

---Plays an effect, unless it is still loading.
---@param world World
---@param name "shot"|"hit"|"blast"|"pickup"|"warp"
function Sounds.play(world, name)
  local sound = game:subsystem(Sounds).effects[name]:get()
  if sound then world:spawn(SoundEffect, { sound = sound }) end
end

return Sounds
