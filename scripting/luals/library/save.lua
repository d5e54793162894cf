---@meta sandbox.save
-- ```lua
-- local save = require("sandbox.save")
-- save.write("scores", { 120, 80 })
-- print(save.read("scores")[1]) --> 120
-- ```

---Plain data that lasts from one run of the game to the next. Without a window the saves start
---empty and stay in memory, unless `--saves DIR` is given.
---@class sandbox.save
local save = {}

---What a save can hold: booleans, numbers, strings, and tables of these up to 200 deep. They come back exactly, with a
---table's keys in the same order. Metatables are not saved, and a table that is in two places comes back as two.
---@alias sandbox.Plain boolean|number|string|table

---Saves a value whole, or raises an error and leaves the old save as it was.
---@param name string A plain name such as `"slot 2"`, with none of `/ \ : * ? " < > |`. Case is ignored.
---@param value sandbox.Plain|nil A value with no engine object, function or cycle in it. `nil` removes the save.
---@return boolean done
function save.write(name, value) end

---Returns a new copy of what was saved, or `nil` if nothing was.
---@param name string The name that it was saved under.
---@return any value
---@return string? problem Why a save that exists cannot be read. Its file is kept.
function save.read(name) end

---Removes a save.
---@param name string The name that it was saved under.
---@return boolean existed
function save.remove(name) end

---Lists the names of all saves, sorted.
---@return string[] names
function save.list() end

return save
