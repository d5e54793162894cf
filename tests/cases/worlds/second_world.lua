local Clock = Actor:extend("Clock", { elapsed = 0 })
function Clock:tick(dt) self.elapsed = self.elapsed + dt end
game:open(Level:extend("Main"))
local replay = game:create_world(Level:extend("Replay"))
local clock, rang = replay:spawn(Clock), nil
clock:after(1, function() rang = game.frame end)

replay:set_time_scale(0)
game:step(10)
assert(clock.elapsed == 0)
replay:set_time_scale(1 / 3)
game:open(Level:extend("Next"))
game:step(180)
assert(rang == 190 and math.abs(clock.elapsed - 1) < 1e-9)
assert(game:worlds()[1] == game.world and game:worlds()[2] == replay)

preview = replay.level --! world-leak Replay
replay:teardown()
assert(#game:worlds() == 1)
