local watched = {}
gc.referencer("watched", function()
  local keep = {}
  for _, raw in ipairs(watched) do
    keep[#keep + 1] = raw:get()
  end
  return keep
end)
table.insert(watched, ref.raw(game:open(Level):spawn(Actor:extend("Spy"))))
game.world:actors()[1]:destroy()
game:step(400)
