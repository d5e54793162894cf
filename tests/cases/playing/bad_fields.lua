-- A field of the wrong type is an error where it is given.
local actor = game:open(Level:extend("Field")):spawn(Actor)
local function try(class, fields)
  print((select(2, pcall(actor.add_component, actor, class, fields)):match("'.*")))
end
try(Mover, { vx = {} })
--> 'vx' of Mover must be a number; got table
try(Shape:extend("Dot", { radius = "big" }))
--> 'radius' of Dot must be a number; got "big"
try(Shape, { color = { r = 1 } })
--> 'color' of Shape must be a list {r, g, b [, a]} of numbers from 0 to 1; got table
try(Shape, { mode = "stroke" })
--> 'mode' of Shape must be "fill" or "line"; got "stroke"
try(Sprite, { image = "ship.png" })
--> 'image' of Sprite must be an image asset, such as assets.soft(path):load() gives; got "ship.png"
print(#actor:components())
--> 0
