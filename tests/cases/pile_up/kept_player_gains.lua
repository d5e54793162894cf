local Hero, Room = Actor:extend("Hero"), Level:extend("Room")
function Room:begin_play()
  local hero = self.world:find("hero") or self:spawn(Hero, { name = "hero" })
  hero:add_component(Shape, { radius = 3 }) --! pile-up Shape
end
game:open(Room)
for _ = 1, 5 do game:step(30) game:open(Room, { keep = { game.world:find("hero") } }) end
