-- A read that has run before still sees each change along the chain of classes.
local Base = Actor:extend("Base")
local Derived = Base:extend("Derived")
local o = game:open(Level):spawn(Derived, { name = "orc" })
local function read() return tostring(o.hp) end
local seen = { read(), read() }
Base.hp = 1
seen[#seen + 1] = read() .. read()
Derived.hp = 2
seen[#seen + 1] = read() .. read()
o.hp = false
seen[#seen + 1] = read()
o.hp, Derived.hp, Base.hp = nil, nil, nil
seen[#seen + 1] = read()
function Base:__index(key) return key end
seen[#seen + 1] = read()
print(table.concat(seen, " "), o.name, o.name)
--> nil nil 11 22 false nil hp	orc	orc
