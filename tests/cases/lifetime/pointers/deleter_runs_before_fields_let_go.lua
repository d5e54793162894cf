local child = ptr.make_shareable({}, function() print("child") end)
local parent = ptr.make_shareable({ child = child }, function(value) print("parent", value.child:is_valid()) end)
parent:reset()
--> parent	true
--> child
ptr.make_unique("a builtin can be a deleter", print):reset()
--> a builtin can be a deleter
