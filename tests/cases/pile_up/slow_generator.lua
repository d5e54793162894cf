-- Two loops set the limit.
local Maze = Level:extend("Maze")
function Maze:begin_play()
  self.cells = {}
  self:start_task(function()
    for y = 1, 64 do
      for x = 1, 64 do
        self.cells[y * 64 + x] = { wall = math.random() < 0.4 }
        wait(0.2)
      end
    end
  end)
end
game:open(Maze)
game:step(600)
