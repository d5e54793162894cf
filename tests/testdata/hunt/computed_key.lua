-- The key is a digit that no script names.
local slots = { {}, {}, {} }
game:on("key_pressed", function(key)
  local slot = tonumber(key)
  if not slot or mod.settings.fixed and not slots[slot] then return end
  slots[slot].used = true -- finds: script-error input
end)
