-- A cheat code makes two counted values own each other.
-- runs: 600
local code, typed = { "up", "down", "left", "b" }, 0
game:on("key_pressed", function(key)
  if key ~= code[typed + 1] then
    typed = 0
  elseif typed + 1 < #code then
    typed = typed + 1
  else
    typed = 0
    local car = ptr.make_shared({}) -- finds: shared-cycle input
    local driver = ptr.make_shared({ car = car:copy() })
    car:get().driver = mod.settings.fixed and driver:weak() or driver:copy()
  end
end)
