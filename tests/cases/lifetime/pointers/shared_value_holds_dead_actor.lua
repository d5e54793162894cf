local Enemy = Actor:extend("Enemy")
local enemy = game:open(Level:extend("Arena")):spawn(Enemy)

record = ptr.make_shared({})
record:get().victim = enemy --! zombie Enemy
enemy:destroy()
