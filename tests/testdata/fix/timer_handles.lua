local Timer = { running = {} }

function Timer:every(seconds, action)
  local handle = { seconds = seconds, action = action }
  self.running[handle] = true
  return handle
end

function Timer:cancel(handle)
  self.running[handle] = nil
end

local Lamp = Actor:extend("Lamp")

function Lamp:begin_play()
  Timer:every(0.5, function() self.lit = not self.lit end)
end

function Lamp:end_play()
  print("out")
end

game:open(Level):spawn(Lamp):destroy()
TIMER = Timer
