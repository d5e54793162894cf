threat = setmetatable({}, { __mode = "v" })
local orc = game:open(Level):spawn(Actor:extend("Orc"))
threat[orc] = 5
print(threat[orc])
orc:destroy()
