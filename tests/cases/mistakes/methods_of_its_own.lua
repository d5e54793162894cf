-- Names that are only a little like the engine's, or that something uses, are left alone.
local Hero = Actor:extend("Hero")
function Hero:kick() end
function Hero:pick() end
function Hero:drag() end
function Hero:tick() self["ren" .. "der"](self) end
function Hero:render() end
function Hero:update() end
function Hero:on_destroy() end
function Hero:begin_play() self:on("destroyed", self.on_destroy) end
game:open(Level):spawn(Hero)
game:step(2)
