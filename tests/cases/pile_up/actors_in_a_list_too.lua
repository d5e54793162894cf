-- The list, the index and the records gain only because the actors do.
local Crate, Dock = Actor:extend("Crate"), Level:extend("Dock")
function Dock:begin_play()
  self.all, self.by_name, self.records = {}, {}, {}
  self:every(0.5, function()
    local crate = self:spawn(Crate) --! pile-up Crate
    table.insert(self.all, crate)
    self.by_name[crate.name] = crate
    table.insert(self.records, { crate = crate, weight = 3 })
  end)
end
game:open(Dock) game:step(600)
