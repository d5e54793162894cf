-- One second is enough to raise the doubt.
local Shot, Field = Actor:extend("Shot"), Level:extend("Field")
function Field:begin_play()
  self:every(0.1, function() self:spawn(Shot) end) --! pile-up Shot
end
game:open(Field)
game:step(60)
