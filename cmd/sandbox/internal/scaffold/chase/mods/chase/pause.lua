local ui = require("sandbox.ui")

---Stops the round and shows a menu. The menu's outer is the level, so it ends with the round.
---@param level Level
return function(level)
  local function resume(menu)
    level.world:set_time_scale(1)
    menu:destroy()
  end
  level.world:set_time_scale(0)
  ui.Menu:new({
    outer = level, title = "Paused", on_back = resume,
    items = {
      ui.button({ text = "Resume", on_press = resume }),
      ui.button({ text = "New round", on_press = function() game:open(class_of(level)) end }),
      ui.button({ text = "Quit", on_press = function() game:quit() end }),
    },
  }):add_to_viewport()
end
