local Boss, Director = Actor:extend("Boss"), Subsystem:extend("Director")

function Director:watch(boss)
  self:start_task(function()
    wait_for(boss, "destroyed")
    wait(90)
    print("victory over " .. boss.name)
  end)
end

local world = game:open(Level)
game:subsystem(Director):watch(world:spawn(Boss))
world:find("Boss_1"):destroy()
game:step(6000)
