local Guard = Actor:extend("Guard")
local world = game:open(Level:extend("Arena"))
for _ = 1, 3 do
  world:spawn(Guard):start_task(function(self)
    wait(0.1)
    self.route.next = 1 --! script-error Guard x3
  end)
end
game:step(10)
