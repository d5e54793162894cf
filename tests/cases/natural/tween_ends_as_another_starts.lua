-- Each tween ends by itself, through a helper, in a frame that starts another.
local tweens = { running = {} }

function tweens.to(object, frames)
  table.insert(tweens.running, { object = object, left = frames }) --! slow-release Cloud
end

function tweens.remove(i)
  local running = tweens.running
  running[i] = running[#running]
  table.remove(running)
end

function tweens.update()
  for i = #tweens.running, 1, -1 do
    local tween = tweens.running[i]
    tween.left = tween.left - 1
    if tween.left == 0 then tweens.remove(i) end
  end
end

local Sky, Cloud = Level:extend("Sky"), Actor:extend("Cloud")
function Sky:tick()
  tweens.update()
  if game.frame % 30 == 0 then self:spawn(Cloud) end
end
function Cloud:begin_play()
  tweens.to(self, 480)
  self:after(1, self.destroy)
end
game:open(Sky)
game:step(600)
