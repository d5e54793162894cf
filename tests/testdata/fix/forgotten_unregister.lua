local Enemy = Actor:extend("Enemy")
local Manager = Subsystem:extend("Manager")
function Manager:init() self.enemies = {} end
function Manager:register(e) table.insert(self.enemies, e) end
function Manager:unregister(e)
  for i, v in ipairs(self.enemies) do
    if v == e then table.remove(self.enemies, i) break end
  end
end
function Enemy:begin_play()
  game:subsystem(Manager):register(self)
end
function Enemy:die()
  game:subsystem(Manager):unregister(self)
  self:destroy()
end
local w = game:open(Level)
w:spawn(Enemy):die()
w:spawn(Enemy):after(1, Enemy.destroy)
game:step(600)
print(#game.world:actors())
