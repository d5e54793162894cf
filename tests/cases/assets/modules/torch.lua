local Torch = Actor:extend("Torch")
function Torch:begin_play() print("torch begins") end
function Torch:end_play() print("torch ends") end
return Torch
