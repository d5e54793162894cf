local player
local Arena, Player = Level:extend("Arena"), Actor:extend("Player", { x = 0 })
function Arena:begin_play() player = self:spawn(Player) end
function Arena:tick() player.x = player.x + 1 end
function Arena:draw() gfx.circle("fill", player.x, 0, 3) end
ARENA = Arena
game:open(Arena) game:step(10)
game:open(Arena) game:step(10)
