local Npc = Actor:extend("Npc")
function Npc:on_key(key) print(self.name, key) end
function Npc:begin_play()
  game:on("key_pressed", function(key)
    if is_valid(self) then self:on_key(key) end
  end)
  game:start_task(function()
    while true do
      wait(1)
      if is_valid(self) then self.mood = math.random() end
    end
  end)
end
local w = game:open(Level)
w:spawn(Npc):after(1, Npc.destroy)
input.press("a")
game:step(600)
