-- One attempt at the game. A subsystem of the game outlasts travel, so it carries the score from map to map.
local audio = require("sandbox.audio")

---@class Run: Subsystem
local Run = Subsystem:extend("Run", { score = 0, lives = 0, music = assets.hard("sounds/music.wav") })

function Run:begin_play()
  audio.play_music(self.music, { volume = 0.5, fade = 1 })
end

function Run:start()
  self.score, self.lives = 0, 3
  self:travel("maps/meadow.tmx")
end

---Loads a map in the background, and then goes there.
---@param path string
function Run:travel(path)
  if self.loading then self.loading:cancel() end
  self.loading = self:load_assets(path, function(_, loaded, problem) game:open(assert(loaded[1], problem)) end)
end

return Run
