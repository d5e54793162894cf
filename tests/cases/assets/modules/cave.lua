local Cave = Level:extend("Cave")

function Cave:begin_play() print("cave", self.depth, #self:actors()) end

return Cave
