-- Particles keep their rate and their limit, leave math.random alone, and have their weight.
local Particles = require("sandbox.particles")
math.randomseed(1)
local first = math.random()
math.randomseed(1)

local actor = game:open(Level):spawn(Actor)
local smoke = actor:add_component(Particles, { rate = 100, lifetime = 10, max = 150 })
game:step(61)
print(smoke:count()) --> 101
smoke:burst(1e9)
print(smoke:count(), math.random() == first) --> 150	true

local before = collectgarbage("count")
smoke.max = 10000
smoke:burst(10000)
print(collectgarbage("count") - before > 1000) --> true
smoke:clear()
print(smoke:count()) --> 0
