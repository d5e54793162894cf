local Troll = Actor:extend("Troll", { hp = 1 })

function Troll:begin_play()
  game:every(1, function()
    if is_valid(self) then
      self.hp = self.hp + 1
      print(self.hp)
    end
  end)
  self:after(3.5, self.destroy)
end

game:open(Level):spawn(Troll)
game:step(900)
