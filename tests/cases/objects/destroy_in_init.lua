local Dud = Actor:extend("Dud")
function Dud:init() self:destroy() end
function Dud:begin_play() error("never") end
function Dud:end_play() error("never") end

assert(not is_valid(game:open(Level:extend("Range")):spawn(Dud)) and #game.world:actors() == 0)
