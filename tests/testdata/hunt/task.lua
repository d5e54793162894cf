-- A cutscene's task waits with an actor in hand. It starts long after a check has ended.
-- set: hunt.destroy=Boss
local Boss, Lair = Actor:extend("Boss"), Level:extend("Lair")
function Lair:begin_play()
  self:start_task(function()
    wait(15)
    local boss = self:spawn(Boss)
    if mod.settings.fixed then boss = ref.weak(boss) end
    wait(120) -- finds: zombie fault
    self.won = not is_valid(boss)
  end)
end
game:open(Lair)
