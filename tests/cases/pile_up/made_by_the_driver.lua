-- The driver makes these, and the game does not.
local world = game:open(Level)
results = {}
for i = 1, 20 do world:spawn(Actor) results[i] = { i } game:step(30) end
