local probe = require("probe")
local show, try = probe.show, probe.try

-- The game's own files, by any spelling of their paths.
for _, path in ipairs({ "probe.lua", "./probe.lua", love.filesystem.getSource() .. "/probe.lua" }) do
  local file = io.open(path, "rb")
  show(io.type(file), file:read(10), file:seek(), file:seek("end") == love.filesystem.getInfo("probe.lua").size, file:read(0))
  show(file:close(), io.type(file), tostring(file):match("^%a+") ~= nil)
  try(file.read, file)
end
show(io.open("absent.txt"))
show(io.open("absent/a.txt", "w"))
show(io.type(io.stdout), io.type(7))
try(io.lines, "absent.txt")

local file = io.open("scores.txt", "w")
show(file:write("ann ", 12, "\n", "bo 3.5e1 0x10\n\nlast"), file:flush())
show(file:read())
file:close()
for line in io.lines("scores.txt") do show(line) end
file = io.open("scores.txt")
show(file:read(3, "*n", "*L", 2, "*n", "n", "*l"))
show(file:read("*n", "*a"))
show(file:read("*a"), file:read("*a"), file:read("*l"), file:read(1))
show(file:write("x"))
show(file:seek("set", 4), file:seek("cur", -2), file:seek("set", -1))
file:close()

file = io.open("scores.txt", "r+")
file:write("Ann")
file:close()
file = io.open("scores.txt", "a+")
file:write("!")
show(file:seek("set"), file:read("*a"))
io.close(file)

io.output("new.txt")
io.write("one\n", "two\n")
io.close()
io.output(io.stdout)
io.write("back on the terminal\n")
show(os.rename("new.txt", "scores.txt"))
io.input("scores.txt")
show(io.read(), io.read("*a"))
io.input():close()
show(loadfile("scores.txt") == nil, os.remove("scores.txt"), os.remove("scores.txt"))

-- By the full path of the saves, it is the file that love.filesystem has.
love.filesystem.write("slot.lua", "return 1")
file = io.open(love.filesystem.getSaveDirectory() .. "/slot.lua", "a")
file:write(" + 1")
file:close()
show(love.filesystem.read("slot.lua"), dofile(love.filesystem.getSaveDirectory() .. "/slot.lua"))
love.event.quit()
