-- The property lets the dead go, but leaves a false in the place of each.
local Squad = Actor:extend("Squad")
Squad:property("members")
function Squad:begin_play()
  self.members = {}
  self:every(0.25, function()
    local recruit = self.world:spawn(Actor)
    table.insert(self.members, recruit) --! pile-up value
    recruit:after(1, recruit.destroy)
  end)
end
game:open(Level):spawn(Squad) game:step(600)
