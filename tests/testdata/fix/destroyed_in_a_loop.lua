local Wave = Subsystem:extend("Wave")
function Wave:init() self.enemies = {} end

function Wave:add(enemy)
  table.insert(self.enemies, enemy)
end

function Wave:tick(dt)
  for _, enemy in ipairs(self.enemies) do
    if is_valid(enemy) then
      enemy.x = enemy.x + 60 * dt
      if enemy.x > 30 then
        print(enemy.name, "escaped", game.frame)
        enemy:destroy()
      end
    end
  end
end

local Runner = Actor:extend("Runner", { x = 0 })
local world = game:open(Level)
for _ = 1, 4 do game:subsystem(Wave):add(world:spawn(Runner)) end
game:step(400)
