-- Rocks come faster and faster for five minutes, and each ends after eight seconds.
local Rock, Belt = Actor:extend("Rock"), Level:extend("Belt")
function Rock:begin_play() self:after(8, self.destroy) end
function Belt:begin_play()
  self:start_task(function()
    while true do
      self:spawn(Rock)
      wait(math.max(0.1, 1 - game.time / 330))
    end
  end)
end
game:open(Belt)
game:step(600)
