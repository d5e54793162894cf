units = {}
local Unit = Actor:extend("Unit")

function Unit:begin_play()
	units[self] = true
end

function Unit:end_play()
	units[self] = nil
end

local Tank = Unit:extend("Tank")

function Tank:end_play()
	print("boom")
end

local world = game:open(Level)
world:spawn(Unit):destroy()
world:spawn(Tank):destroy()
