local Shot, Field = Actor:extend("Shot", { x = 0 }), Level:extend("Field")

function Shot:tick(dt) self.x = self.x + 50 * dt end
function Shot:draw() gfx.circle("fill", self.x, 50, 2) end

function Field:begin_play()
  self:every(1, function() self:spawn(Shot) end)
end

game:open(Field)
game:step(600)
