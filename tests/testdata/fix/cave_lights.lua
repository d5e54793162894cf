lights = {}
local Torch = Actor:extend("Torch")

function Torch:begin_play()
  lights[self] = true
  self:on('destroyed', function() lights[self] = nil end)
end

local cave = game:open(Level):load_level(Level:extend("Cave"))
cave:spawn(Torch)
cave:unload()
