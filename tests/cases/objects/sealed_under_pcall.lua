local Enemy = Actor:extend("Enemy", { hp = 3 })
function Enemy:growl() end
local enemy = game:open(Level:extend("Arena")):spawn(Enemy, { x = 1 })
enemy:destroy()
enemy:growl()
enemy.x = enemy.x + enemy.hp
assert(not pcall(enemy.after, enemy, 1, print)) --! use-after-destroy Enemy

game:step()
assert(not pcall(function() return enemy.x end)) --! use-after-destroy Enemy
assert(not pcall(function() enemy.x = nil end)) --! use-after-destroy Enemy
assert(not pcall(function() enemy:growl() end)) --! use-after-destroy Enemy
assert(not pcall(function() return enemy.world end)) --! use-after-destroy Enemy
assert(({ [enemy] = true })[enemy])
