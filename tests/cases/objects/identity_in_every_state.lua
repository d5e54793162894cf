local Enemy = Actor:extend("Enemy")
function Enemy:__tostring()
  return "enemy with " .. self.hp
end
local world = game:open(Level:extend("Arena"))
local enemy = world:spawn(Enemy, { hp = 3 })
local id = object_id(enemy)
print(enemy, enemy.name, world:spawn(Enemy).name, world.name, world.level.name)
--> enemy with 3	Enemy_1	Enemy_2	Arena	Arena

enemy:destroy()
game:step()
enemy:destroy()
enemy.name = "ghost"
enemy:add_to_root()
print(enemy, enemy:is_valid(), enemy:is_a(Actor), enemy:is_rooted(), class_of(enemy) == Enemy)
--> Enemy "ghost"	false	true	true	true
enemy:remove_from_root()
assert(enemy.outer == world.level and object_id(enemy) == id and type(enemy) == "table")
