local Bus = { handlers = {} }

function Bus.on(event, handler)
  Bus.handlers[event] = Bus.handlers[event] or {}
  table.insert(Bus.handlers[event], handler)
end

function Bus.off(event, handler)
  for i, known in ipairs(Bus.handlers[event]) do
    if known == handler then return table.remove(Bus.handlers[event], i) end
  end
end

function Bus.emit(event, ...)
  for _, handler in ipairs(Bus.handlers[event] or {}) do handler(...) end
end

local Guard = Actor:extend("Guard")

function Guard:begin_play()
  -- Guards wake at the alarm.
  Bus.on("alarm", function(where)
    if is_valid(self) then print(self.name, "runs to", where) end
  end)
end

local world = game:open(Level)
world:spawn(Guard)
world:spawn(Guard):destroy()
game:step(400)
Bus.emit("alarm", "the gate")
