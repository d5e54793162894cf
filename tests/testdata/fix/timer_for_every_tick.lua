local Hero = Actor:extend("Hero", { hp = 1 })

-- Starting this afresh in every frame would mend the pile-up too, but then it would never fire.
function Hero:regenerate()
  self:every(600, function() self.hp = self.hp + 1 end)
end

function Hero:tick() self:regenerate() end

game:open(Level):spawn(Hero)
game:step(600)
