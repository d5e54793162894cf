local all = {}
local Crate = Actor:extend("Crate")

function Crate:begin_play()
  all[#all + 1] = self
end

function count_crates()
  local count = 0
  for _, crate in ipairs(all) do
    if is_valid(crate) then count = count + 1 end
  end
  return count
end

local world = game:open(Level)
world:spawn(Crate)
world:spawn(Crate):destroy()
game:step(400)
print(count_crates())
