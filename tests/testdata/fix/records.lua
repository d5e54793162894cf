local Aggro = Subsystem:extend("Aggro")
Aggro:property("entries")

function Aggro:init()
  self.entries = {}
end

function Aggro:hit(attacker, amount)
  table.insert(self.entries, { by = attacker, amount = amount })
end

local rat = game:open(Level):spawn(Actor:extend("Rat"))
game:subsystem(Aggro):hit(rat, 3)
game:step(10)
rat:destroy()
game:step(400)
print(game:subsystem(Aggro).entries[1].amount)
