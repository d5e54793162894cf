-- One shot in ten gets no lifespan, among many that do.
local Shot, Range = Actor:extend("Shot"), Level:extend("Range")
function Range:begin_play()
  self:every(0.05, function()
    local shot = self:spawn(Shot) --! pile-up Shot
    if math.random(10) > 1 then shot:after(0.5 + 2 * math.random(), shot.destroy) end
  end)
end
game:open(Range) game:step(600)
