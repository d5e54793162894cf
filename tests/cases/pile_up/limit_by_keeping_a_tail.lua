-- The limit is reached only after a quarter of an hour.
local Ticker = Actor:extend("Ticker", { text = "" })
function Ticker:begin_play() self:every(1, function() self.text = (self.text .. "news "):sub(-4096) end) end
game:open(Level):spawn(Ticker)
game:step(600)
