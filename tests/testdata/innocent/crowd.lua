-- A level fills with actors while another streams in and out.
-- That is a pile-up, but no growth: --soak 0
local Ant, Nest, Hill = Actor:extend("Ant"), Level:extend("Nest"), Level:extend("Hill")
function Ant:init() self.load = {} end
function Hill:begin_play()
  self.nest = ref.weak()
  self:every(0.05, function() self:spawn(Ant) end)
end
function Hill:tick()
  if not input.pressed("n") then return end
  if is_valid(self.nest) then self.nest:get():unload() else self.nest:set(self.world:load_level(Nest)) end
end
game:open(Hill)
