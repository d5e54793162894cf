local log = {}
local function logging(base, name)
  local class = base:extend(name)
  function class:tick() log[#log + 1] = self.label or name end
  return class
end
local Unit, Part = logging(Actor, "actor"), logging(Component, "part")
logging(Widget, "widget"):new():add_to_viewport()
local world = game:open(logging(Level, "level"))
local first = world:spawn(Actor)
world:load_level(Level):spawn(Unit, { label = "streamed" })
world:spawn(Unit):add_component(Part)
first:add_component(Part, { label = "first" })
world:subsystem(logging(Subsystem, "world-subsystem"))
game:subsystem(logging(Subsystem, "game-subsystem"))
game:after(0, function()
  log[#log + 1] = "timer"
  world:spawn(Unit, { label = "too-new" })
end)
game:on("key_pressed", function(key) log[#log + 1] = key end)
input.press("space")

game:step()
print(table.concat(log, " "))
--> space timer game-subsystem world-subsystem level first streamed actor part widget
