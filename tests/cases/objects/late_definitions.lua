-- What a class or an object gains later applies to the objects that exist.
local Base = Actor:extend("Base", { ticks = 0 })
local Child = Base:extend("Child")
local world = game:open(Level:extend("Arena"))
local child, plain, target = world:spawn(Child), world:spawn(Actor), world:spawn(Actor)
child.target = target
game:step(2)

function Base:tick()
  self.ticks = self.ticks + 1
end
function Base:__call()
  return self.ticks
end
function plain:tick()
  self.ticked = true
end
Base:property("target")
target:destroy()
game:step(3)
assert(child() == 3 and plain.ticked and child.target == nil and Child.super == Base)
