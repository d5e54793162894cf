local Ship, Note = Actor:extend("Ship"), Object:extend("Note")
function Ship:beginPlay() end --! misspelt Ship
function Ship:drwa() --! misspelt Ship
  gfx.circle("fill", 0, 0, 1)
end
function Ship:on_destroy() end --! misspelt Ship
-- A plain object has no tick, so this is no slip for one.
function Note:update() end
game:open(Level):spawn(Ship)
game:step(2)
