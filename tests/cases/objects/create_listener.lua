local Note = Object:extend("Note")
function Note:init()
  print("init")
end
local listener = gc.on_create(function(object)
  gc.collect()
  print("created", object.name, object.text)
end)

Note:new({ text = "hello" })
--> created	Note_1	hello
--> init
game:open(Level:extend("Arena"), { fields = { text = "level" } })
--> created	Arena	nil
--> created	Arena	level
listener:cancel()
Note:new()
--> init
