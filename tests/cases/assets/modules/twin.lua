assets.request("./twin.lua", function() end)

return Actor:extend("Twin", { spawns = assets.hard("./twin.lua") })
