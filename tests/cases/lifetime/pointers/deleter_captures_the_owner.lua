-- Only the value counts towards a cycle: the handle lets go, and the deleter still finds its owner.
local Streamer = Actor:extend("Streamer")
function Streamer:init()
  self.log = ptr.make_shared({ prefix = "freed by" })
  self.chunk = ptr.make_shareable({ log = self.log:copy() }, function(chunk)
    print(chunk.log:get().prefix, self.name)
  end)
end

game:open(Level:extend("Cave")):spawn(Streamer)
game:open(Level:extend("Menu"))
--> freed by	Streamer_1
assert(gc.count(Streamer) == 0 and ptr.stats().values == 0)
