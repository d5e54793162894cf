-- One helper spawns both. The sparks end, and the shells do not.
local Spark, Shell, Gun = Actor:extend("Spark"), Actor:extend("Shell"), Actor:extend("Gun")
function Spark:begin_play() self:after(3, self.destroy) end
function Gun:emit_one(class)
  self.world:spawn(class) --! pile-up Shell
end
function Gun:tick() self:emit_one(Spark) end
function Gun:begin_play() self:every(2, function() self:emit_one(Shell) end) end
game:open(Level):spawn(Gun) game:step(600)
