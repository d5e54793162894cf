-- Lists this life and the last few. Each score belongs to its player, and the viewport outlives
-- them all, so a row only observes its score and copies the numbers that it needs.
local palette = require("arena.ui.palette")
local panel = require("arena.ui.panel")

---@alias Row { life: integer, points: integer, kills: integer, score?: Score|WeakRef<Score> }

---@class Scoreboard: Widget
---@field rows Row[] Newest first.
local Scoreboard = Widget:extend("Scoreboard", { max_rows = 4, lives = 0, best = 0 })

---@param row Row
---@param score? Score
local function observe(row, score)
  if mod.settings.leaky then
    row.score = score -- the classic mistake: this keeps the score, and so its player, after the player dies
  else
    row.score = ref.weak(score)
  end
end

---@param row Row
---@return Score? score Nothing once that life is over.
local function observed(row)
  if not is_valid(row.score) then return nil end
  return class_of(row.score) and row.score --[[@as Score]] or row.score:get()
end

function Scoreboard:init()
  self.rows = {}
end

function Scoreboard:begin_play()
  self:listen(game, "player_spawned", self.on_player_spawned)
  self:listen(game, "key_pressed", self.on_key_pressed)
end

function Scoreboard:on_player_spawned(player)
  self.lives = self.lives + 1
  local row = { life = self.lives, points = 0, kills = 0 }
  observe(row, player.score)
  table.insert(self.rows, 1, row)
  self.rows[self.max_rows + 1] = nil

  -- A subscription made with `listen` holds neither end, and stops when the score dies.
  self:listen(player.score, "changed", function(_, points, kills)
    row.points, row.kills, self.best = points, kills, math.max(self.best, points)
  end)
end

function Scoreboard:on_key_pressed(key)
  if key ~= "2" then return end
  mod.settings.leaky = not mod.settings.leaky
  for _, row in ipairs(self.rows) do observe(row, observed(row)) end
end

function Scoreboard:draw()
  local x, y, width = panel.margin + 10, panel.margin + 40, panel.width - 20
  panel.box(panel.margin, y, panel.width, 58 + 18 * #self.rows)
  gfx.set_font_size(13)
  palette.use(palette.yellow)
  gfx.print("Best", x, y + 8)
  gfx.printf(tostring(self.best), x, y + 8, width, "right")
  for i, row in ipairs(self.rows) do
    local top = y + 8 + 18 * i
    palette.use(observed(row) and palette.white or palette.grey)
    gfx.print("Life " .. row.life, x, top)
    gfx.printf(row.kills .. (row.kills == 1 and " kill" or " kills"), x, top, width * 0.65, "right")
    gfx.printf(tostring(row.points), x, top, width, "right")
  end
  panel.switch("2", "scoreboard", mod.settings.leaky, x - 2, y + 33 + 18 * #self.rows)
end

return Scoreboard
