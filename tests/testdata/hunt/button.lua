-- A click on a small button makes an object that holds itself.
local Job, Menu = Object:extend("Job"), Widget:extend("Menu")
function Menu:draw() gfx.rectangle("fill", 700, 400, 12, 12) end
function Menu:tick()
  local x, y = input.mouse()
  if input.pressed("mouse2") and x >= 700 and x < 712 and y >= 400 and y < 412 then
    local job = Job:new()
    job.pin = (mod.settings.fixed and ref.weak or ref.strong)(job) -- finds: runaway-strong input
  end
end
Menu:new():add_to_viewport()
