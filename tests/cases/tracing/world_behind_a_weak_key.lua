-- The entry holds the world only because a culprit holds its key.
local Toast = Object:extend("Toast")
about = setmetatable({}, { __mode = "k" })
last_toast = Toast:new() --! world-leak Toast
about[last_toast] = game:open(Level:extend("Arena"))
last_toast:destroy()
game:open(Level:extend("Menu"))
