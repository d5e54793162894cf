local Segment = Actor:extend("Segment")
local Head = Segment:extend("Head")
function Segment:grow()
  local tail = self.world:spawn(Segment)
  tail.prev, self.next = self, tail
  return tail
end
local world = game:open(Level)
world:spawn(Head):grow():grow()
world:actors()[2]:destroy()
game:step(400)
