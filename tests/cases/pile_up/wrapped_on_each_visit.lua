-- Each visit wraps the hook in another function.
hooks = { on_save = function() end }
local Inn = Level:extend("Inn")
function Inn:begin_play()
  local earlier = hooks.on_save
  hooks.on_save = function() return earlier() end --! pile-up function
end
for _ = 1, 6 do game:open(Inn) game:step(30) end
