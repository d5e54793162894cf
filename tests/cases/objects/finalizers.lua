gc.configure({ every_frame = false, interval = 1000 })
local Twin = Actor:extend("Twin")
function Twin:begin_destroy()
  print("begin", self.tag, self.other.tag, is_valid(self))
  saved = self
end
function Twin:finish_destroy()
  print("finish", self.tag, self.other.tag)
end
gc.on_delete(function(name, class)
  print("deleted", name, class == Twin)
end)

local function doom(world)
  local a, b = world:spawn(Twin, { tag = "a" }), world:spawn(Twin, { tag = "b" })
  a.other, b.other = b, a
  a:destroy()
  b:destroy()
end
doom(game:open(Level:extend("Arena")))
game:step(2)
gc.collect()
--> begin	a	b	false
--> begin	b	a	false
--> finish	a	b
--> finish	b	a
--> deleted	Twin_1	true
--> deleted	Twin_2	true
gc.collect()
assert(saved.name == "Twin_2" and not is_valid(saved) and gc.count(Twin) == 0)
--> deleted	Arena	false
--> deleted	Arena	false
