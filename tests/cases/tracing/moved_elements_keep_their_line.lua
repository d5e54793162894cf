local world = game:open(Level:extend("Arena"))
queue = { { rank = 2 }, { rank = 3 } }
table.insert(queue, world:spawn(Actor, { rank = 1 })) --! zombie Actor
table.insert(queue, 1, { rank = 4 })
table.remove(queue, 2)
table.sort(queue, function(a, b) return a.rank < b.rank end)
queue[1]:destroy()
