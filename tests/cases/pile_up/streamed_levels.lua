local Chunk, Road = Level:extend("Chunk"), Level:extend("Road")
function Chunk:begin_play() for _ = 1, 3 do self:spawn(Actor) end end
function Road:begin_play()
  self:every(2, function()
    self.ahead = self.world:load_level(Chunk) --! pile-up Chunk
  end)
end
game:open(Road) game:step(600)
