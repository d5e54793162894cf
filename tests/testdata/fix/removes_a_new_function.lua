Signal = require("lib.signal")
local Gate = Actor:extend("Gate")

function Gate.begin_play(self)
  Signal.register("switch", function() self.open = true end)
end

function Gate.end_play(self)
  Signal.remove("switch", function() self.open = true end)
end

game:open(Level):spawn(Gate):destroy()
