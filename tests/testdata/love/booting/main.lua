local probe = require("probe")
local show, try = probe.show, probe.try

show(game, Object, World, input, assets, gc, love.video, coroutine.running(), os.getenv("NO_SUCH_VARIABLE"))
show(love.getVersion())
show(love.isVersionCompatible("11.1"), love.isVersionCompatible(11, 4), love.isVersionCompatible("0.10.2"), love._version)
local width, height, flags = love.window.getMode()
show(love.window.getTitle(), width, height, flags.resizable, flags.fullscreen, love.window.getDesktopDimensions())
show(love.window.updateMode(400, 300, { borderless = true }), select(3, love.window.getMode()).resizable)
try(love.window.setMode, 100, 100, { colour = "red" })

show(require("lib.pack"), require("lib/pack"), require("lib.nothing"), package.loaded["lib/pack"].name)
love.filesystem.setRequirePath(love.filesystem.getRequirePath() .. ";lib/?/init.lua")
show(require("pack").name, require("love.timer") == love.timer)
package.preload.made = function(name) return name .. " here" end
table.insert(package.loaders, function(name) return name == "found" and function() return "by a loader" end or nil end)
show(require("made"), require("found"), (select(2, pcall(require, "no.such")):match("^[^\n]*")))
show(package.searchpath("lib.pack", "?.lua;;./?/init.lua"))
show(package.searchpath("no.such", "?.lua;lib/?.txt", ".", "_"))
show(package.loaded["love.graphics"] == love.graphics, package.loaded["love.video"], love.filesystem.getDirectoryItems("."))
try(love.graphics.clear, nil)
show(os.setlocale("C"), os.setlocale(nil, "numeric"), os.setlocale("no such"))
local jit = require("jit")
jit.off()
show((jit.status()), jit.os, jit.version:match("^LuaJIT 2%.1"))
try(function() love.handlers.nothing() end)

local frames, refused = 0, false
function love.load(arguments) show("load", #arguments) end
function love.handlers.custom(a, b, c) show("custom", frames, a, b, c) end
function love.quit()
  show("quit", frames, refused)
  refused = not refused
  return refused
end
function love.update(dt)
  frames = frames + 1
  assert(dt >= 0)
  if frames == 1 then love.event.push("custom", 1, "two", true) end
  if frames == 2 or frames == 4 then love.event.quit() end
end
