-- The title, the pause menu and the ending. Each menu has an outer, so it ends with its level.
local TileMap = require("sandbox.tile_map")
local save = require("sandbox.save")
local ui = require("sandbox.ui")
local Run = require("hop.run")

local screens = {}

local function best() return save.read("best") or { name = "Nobody", score = 0 } end
local function to_title() game:open(screens.Title) end

local Screen = Level:extend("Screen", { scenery = assets.hard("maps/meadow.tmx") })

function Screen:show(title, items)
  self:spawn(TileMap, { map = self.scenery, y = -12 }) -- With no classes, it spawns nothing.
  ui.Menu:new({ outer = self, title = title, items = items, w = 168 }):add_to_viewport()
end

screens.Title = Screen:extend("Title")

function screens.Title:begin_play()
  self:show("Fox Hop", {
    ui.label({ text = ("Best: %s, %d"):format(best().name, best().score) }),
    ui.button({ text = "Play", on_press = function() game:subsystem(Run):start() end }),
    ui.label({ text = "Arrows run, Space jumps" }),
  })
end

screens.Ending = Screen:extend("Ending")

function screens.Ending:begin_play()
  local score = game:subsystem(Run).score
  local function record(_, name)
    save.write("best", { name = name ~= "" and name or "Fox", score = score })
    to_title()
  end
  self:show(self.heading, {
    ui.label({ text = (score > best().score and "New best: " or "Score: ") .. score }),
    score > best().score and ui.field({ text = "Name", max_length = 8, allow = "[%w ]", on_submit = record })
      or ui.button({ text = "Title", on_press = to_title }),
  })
end

---Stops a level's world until the player goes on.
---@param level Level
function screens.pause(level)
  local function resume(menu)
    level.world:set_time_scale(1)
    menu:destroy()
  end
  level.world:set_time_scale(0)
  ui.Menu:new({
    outer = level, title = "Paused", w = 120, on_back = resume,
    items = { ui.button({ text = "Resume", on_press = resume }), ui.button({ text = "Title", on_press = to_title }) },
  }):add_to_viewport()
end

return screens
