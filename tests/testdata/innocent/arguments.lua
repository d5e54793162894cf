-- A level that needs its fields, uses them up, and counts on the actor that comes along.
local Hero, Camp, Dungeon = Actor:extend("Hero"), Level:extend("Camp"), Level:extend("Dungeon")
function Camp:begin_play() self:spawn(Hero, { name = "hero" }) end
function Camp:tick()
  local hero = self.world:find("hero")
  if hero and input.pressed("d") then
    game:open(Dungeon, { keep = { hero }, fields = { waves = { { size = 3 } }, came_with = true } })
  end
end
function Dungeon:begin_play()
  self.size = table.remove(self.waves).size
  assert(self.came_with)
end
game:open(Camp)
