local listeners = {}

local function on(event, callback)
  listeners[event] = listeners[event] or {}
  table.insert(listeners[event], callback)
end

local function emit(event, ...)
  for _, callback in ipairs(listeners[event] or {}) do callback(...) end
end

local Chicken = Actor:extend("Chicken")
function Chicken:begin_play()
  on("dawn", function()
    if is_valid(self) then print(self.name .. " crows") end
  end)
end

local farm = game:open(Level)
farm:spawn(Chicken)
farm:spawn(Chicken):destroy()
game:step(400)
emit("dawn")
