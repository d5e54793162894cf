-- Boots a LÖVE game, and has the parts of the table love that games read or replace.
local love, host = ...

local events = {
  "directorydropped", "displayrotated", "filedropped", "focus", "gamepadaxis", "gamepadpressed", "gamepadreleased",
  "joystickadded", "joystickaxis", "joystickhat", "joystickpressed", "joystickreleased", "joystickremoved",
  "keypressed", "keyreleased", "lowmemory", "mousefocus", "mousemoved", "mousepressed", "mousereleased", "resize",
  "textedited", "textinput", "threaderror", "touchmoved", "touchpressed", "touchreleased", "visible", "wheelmoved",
}

love.handlers = setmetatable({ quit = function() end }, {
  __index = function(_, name) error("Unknown event: " .. tostring(name)) end,
})
for _, name in ipairs(events) do
  love.handlers[name] = function(...)
    local callback = love[name]
    if callback then return callback(...) end
  end
end

function love.threaderror(thread, message)
  error("Thread error (" .. tostring(thread) .. ")\n\n" .. message, 0)
end

love.arg = {}

function love.arg.parseGameArguments(arguments)
  return { select(2, unpack(arguments)) }
end

-- Returns the exit status if the game is to quit.
local function dispatch(name, ...)
  if name == nil then return nil end
  if name == "quit" and not (love.quit and love.quit()) then return ... or 0 end
  love.handlers[name](...)
  return dispatch(love.event.poll_i())
end

function love.run()
  if love.load then love.load(love.arg.parseGameArguments(arg), arg) end
  return function()
    if love.event then
      local status = dispatch(love.event.poll_i())
      if status then return status end
    end
    local dt = love.timer and love.timer.step() or 0
    if love.update then love.update(dt) end
    local graphics = love.graphics
    if graphics and graphics.isActive() then
      graphics.origin()
      graphics.clear(graphics.getBackgroundColor())
      if love.draw then love.draw() end
      graphics.present()
    end
  end
end

local function configure()
  local settings = {
    title = "Untitled", version = love._version, identity = false, appendidentity = false, console = false,
    accelerometerjoystick = true, externalstorage = false, gammacorrect = false,
    audio = { mic = false, mixwithsystem = true },
    window = {
      width = 800, height = 600, minwidth = 1, minheight = 1, fullscreen = false, fullscreentype = "desktop",
      display = 1, vsync = 1, msaa = 0, borderless = false, resizable = false, centered = true, highdpi = false,
      usedpiscale = true,
    },
    modules = {},
  }
  local optional = {
    "audio", "event", "font", "graphics", "image", "joystick", "keyboard", "math", "mouse", "physics", "sound",
    "system", "thread", "timer", "touch", "video", "window",
  }
  for _, name in ipairs(optional) do settings.modules[name] = true end
  settings.modules.data = true
  if love.filesystem.getInfo("conf.lua") then require("conf") end
  if love.conf then love.conf(settings) end

  if settings.identity then love.filesystem.setIdentity(settings.identity) end
  local window = settings.window
  if window then
    love.window.setTitle(window.title or settings.title)
    love.window.setMode(window.width, window.height, host.window_flags(window))
    if window.icon then love.window.setIcon(love.image.newImageData(window.icon)) end
  end
  for _, name in ipairs(optional) do
    if not settings.modules[name] then love[name], package.loaded["love." .. name] = nil, nil end
  end
end

-- Calls the function that love.run returned, once a frame.
local function play()
  local step = host.step()
  while true do
    local turns = host.turns()
    local status = step()
    if status then return status end
    if host.turns() == turns then host.present() end -- the step has not presented its frame
  end
end

local function boot()
  configure()
  require("main")
  local step = love.run()
  if type(step) ~= "function" then return step end
  host.keep_step(step)
  host.present()
  return play()
end

return boot, play
