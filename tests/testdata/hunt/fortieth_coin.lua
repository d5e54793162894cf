-- The fortieth coin in a row is kept as a souvenir. Coins come no faster than two a second.
local Coin, Purse, Field = Actor:extend("Coin"), Actor:extend("Purse", { run = 0, ready = 0 }), Level:extend("Field")
function Field:begin_play() self:spawn(Purse) end
function Purse:tick()
  if input.pressed("q") then self.run = 0 end
  if not input.pressed("e") or game.time < self.ready then return end
  local coin = self.world:spawn(Coin)
  self.run, self.ready = self.run + 1, game.time + 0.5
  if self.run == 40 then self.souvenir = mod.settings.fixed and coin.name or coin end -- finds: zombie input
  coin:destroy()
end
game:open(Field)
