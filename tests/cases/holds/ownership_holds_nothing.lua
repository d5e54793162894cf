local Note = Object:extend("Note")
local owner = game:open(Level):spawn(Actor)
owner:take_ownership(Note:new())
gc.collect()
print(gc.count(Note))
--> 0
print(pcall(owner.take_ownership, owner, 5))
--> false	bad argument #2 to 'take_ownership' (table, function or object expected, got number)
owner:destroy()
