-- A log with no limit. With one, it is still filling long after five trips.
local Dock, log = Level:extend("Dock"), {}
function Dock:begin_play()
  log[#log + 1] = "arrived in frame " .. game.frame -- finds: data-growth input
  if mod.settings.fixed and #log > 1000 then table.remove(log, 1) end
end
function Dock:tick()
  if input.pressed("r") then game:open(Dock) end
end
game:open(Dock)
