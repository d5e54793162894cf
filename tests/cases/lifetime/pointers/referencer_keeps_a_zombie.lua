local Enemy = Actor:extend("Enemy")
local raw = ref.raw(game:open(Level:extend("Arena")):spawn(Enemy))

gc.referencer("enemies", function() return { raw:get() } end) --! zombie Enemy
raw:get():destroy()
