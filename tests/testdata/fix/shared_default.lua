local Squad = Actor:extend("Squad", { speed = 2, members = {} })

function Squad:begin_play()
    table.insert(self.members, self.world:spawn(Actor))
    print(self.speed)
end

SQUAD = Squad
game:open(Level):spawn(Squad)
game:open(Level)
