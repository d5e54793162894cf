local Spawner = Actor:extend("Spawner", {
  interval = 1,
  spawned = {}, -- everything we made
  limit = 3,
})
local Imp = Actor:extend("Imp")

function Spawner:begin_play()
  for _ = 1, self.limit do
    table.insert(self.spawned, self.world:spawn(Imp))
  end
end

function build() game:open(Level):spawn(Spawner) end
build()
game:step(30)
game:open(Level)
game:step(30)
