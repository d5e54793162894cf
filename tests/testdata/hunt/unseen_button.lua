-- A touch on a small place where nothing is drawn. Only the comparisons say where it is.
local secrets = { found = mod.settings.fixed and {} or nil }
game:listen(input.events(), "touch_pressed", function(_, _, x, y)
  if x > 611 and x < 619 and y > 203 and y < 209 then secrets.found.corner = true end -- finds: script-error input
end)
