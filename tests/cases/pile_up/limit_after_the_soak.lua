-- The limit is reached only after a quarter of an hour.
local Chat = Widget:extend("Chat")
local MAX_LINES = 1000
function Chat:init() self.lines = {} end
function Chat:say(text)
  table.insert(self.lines, { text = text, at = game.time })
  if #self.lines > MAX_LINES then table.remove(self.lines, 1) end
end
function Chat:begin_play() self:every(1, function() self:say("hello") end) end
Chat:new{ outer = game:open(Level) }:add_to_viewport()
game:step(600)
