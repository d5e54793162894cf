local probe = require("probe")
local show, try, fs = probe.show, probe.try, love.filesystem

try(fs.read, "missing")
try(fs.lines, "missing")
try(fs.load, "missing")
try(fs.newFile, "missing", "r")
try(fs.newFileData, "missing")
try(fs.write, "no/folder", "x")
try(fs.write, "../outside", "x")
for _, name in ipairs({ "main.lua", "/main.lua", "//main.lua/", "./main.lua", "x/../main.lua" }) do try(fs.read, name, 5) end

show(fs.createDirectory("slots/old"), fs.write("slots/one.txt", "a\r\nb\n\ncd", 7), fs.append("slots/one.txt", "!"))
show(fs.read("slots/one.txt"))
for line in fs.lines("slots/one.txt") do show("line", line) end
local info = fs.getInfo("slots/one.txt")
show(info.type, info.size, fs.getInfo("slots").type, fs.getInfo("slots", "file"), fs.getInfo("missing"), fs.getInfo("").type)
show(fs.getDirectoryItems("slots"), fs.getDirectoryItems(""), fs.getDirectoryItems("missing"))
show(fs.remove("slots"), fs.remove("slots/old"), fs.remove("main.lua"), fs.getRealDirectory("slots") == fs.getSaveDirectory())

fs.write("probe.lua", "return 'the save hides the file', ...")
show(fs.load("probe.lua")(1, 2))
fs.write("saved.lua", "return 7")
show(require("saved"))

local file = fs.newFile("notes.txt")
try(file.write, file, "a")
try(file.tell, file)
try(file.open, file, "q")
show(file:open("w"), file:getMode(), file:write("hello world"), file:seek(1), file:write("E"), file:tell(), file:close(), file:close())
show(file:open("a"), file:write("!"), file:flush(), file:close())
show(file:open("r"), file:getSize(), file:read(5))
show(file:isEOF(), file:read("data"), file:isEOF(), file:seek(99), file:isOpen(), file:getFilename())

local data = fs.newFileData("bytes", "a/b.txt")
show(data:getFilename(), data:getExtension(), data:getSize(), data:clone():getString(), fs.read("data", "notes.txt"))

local archive = "UEsDBBQAAAAAAAAAIQAQtPYhBgAAAAYAAAAKAAAAaW5zaWRlLnR4dHBhY2tlZFBLAQIUAxQAAAAAAAAAIQAQ"
  .. "tPYhBgAAAAYAAAAKAAAAAAAAAAAAAACAAQAAAABpbnNpZGUudHh0UEsFBgAAAAABAAEAOAAAAC4AAAAAAA=="
fs.write("pack.zip", love.data.decode("string", "base64", archive))
show(fs.mount("pack.zip", "packs/one"), fs.read("packs/one/inside.txt"))
show(fs.getDirectoryItems("packs"), fs.unmount("pack.zip"), fs.getInfo("packs"), fs.mount("notes.txt", "x"))
love.event.quit()
