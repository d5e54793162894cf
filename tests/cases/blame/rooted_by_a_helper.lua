local function pin(object)
  object:add_to_root() --! zombie Orc
end
local function tame(orc)
  pin(orc) --^
end
local orc = game:open(Level):spawn(Actor:extend("Orc"))
tame(orc)
orc:destroy()
