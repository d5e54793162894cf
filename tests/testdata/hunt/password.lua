-- A word that is typed, and then entered.
local line, doors = "", {}
game:listen(input.events(), "text_typed", function(_, text) line = (line .. text):sub(-20) end)
game:on("key_pressed", function(key)
  if key ~= "return" then return end
  if line == "sesame" and not mod.settings.fixed then doors.cave.open = true end -- finds: script-error input
  line = ""
end)
