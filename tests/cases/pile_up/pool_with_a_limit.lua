local Spark, Forge = Actor:extend("Spark"), Level:extend("Forge")
function Forge:begin_play()
  self.pool, self.next = {}, 0
  self:every(0.2, function()
    self.next = self.next % 300 + 1
    self.pool[self.next] = self.pool[self.next] or self:spawn(Spark)
  end)
end
game:open(Forge) game:step(600)
