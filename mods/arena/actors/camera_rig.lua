-- Follows the player. It is an actor of its own, so that the view stays put when the player dies.
---@class CameraRig: Actor
---@field camera Camera
local CameraRig = Actor:extend("CameraRig", {
  name = "camera", x = 0, y = 0, tremor = 0, view_height = 640,
  lean = 0.7, -- how far it goes from the middle of the hall towards the player
})

---@param world World
---@return CameraRig rig The world's rig, which is made if there is none.
function CameraRig.of(world)
  return world:find("camera") --[[@as CameraRig?]] or world:spawn(CameraRig)
end

function CameraRig:init()
  self.camera = self:add_component(Camera)
  self.subject = ref.weak()
end

---@param strength number
function CameraRig:shake(strength)
  self.tremor = strength
end

function CameraRig:tick(dt)
  local _, height = gfx.size()
  self.camera.zoom = height / self.view_height
  if not is_valid(self.subject) then self.subject:set(self.world:find("player")) end
  local subject, ease = self.subject:get(), 1 - math.exp(-6 * dt)
  if subject then
    self.x = self.x + (subject.x * self.lean - self.x) * ease
    self.y = self.y + (subject.y * self.lean - self.y) * ease
  end
  self.tremor = self.tremor * (1 - ease)
  self.x = self.x + math.sin(game.time * 70) * self.tremor * dt * 30
  self.y = self.y + math.cos(game.time * 53) * self.tremor * dt * 30
end

return CameraRig
