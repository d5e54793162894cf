-- Steers the player from the keyboard and mouse.
local CameraRig = require("arena.actors.camera_rig")
local geometry = require("arena.geometry")

local keyboard = {}

local function axis(less, more)
  return (more and 1 or 0) - (less and 1 or 0)
end

---@param player Player
function keyboard.control(player)
  local dx = axis(input.is_down("a", "left"), input.is_down("d", "right"))
  local dy = axis(input.is_down("w", "up"), input.is_down("s", "down"))
  local x, y = CameraRig.of(player.world).camera:to_world(input.mouse())
  player:steer(
    (dx ~= 0 or dy ~= 0) and math.atan2(dy, dx) or nil,
    geometry.heading(player, { x = x, y = y }),
    input.is_down("mouse1", "space") or input.pressed("mouse1", "space") -- a tap can be shorter than a frame
  )
end

return keyboard
