---@meta
-- What scripts have of LuaJIT's, but the language server does not know.

---Says whether the running coroutine can yield here.
---@return boolean
function coroutine.isyieldable() end

---Makes a table with room for that many values. It is there after `require("table.new")`.
---@param elements integer How many the list will have.
---@param others integer How many other keys it will have.
---@return table
function table.new(elements, others) end

---Removes every key of a table, and keeps the room that they took. It is there after `require("table.clear")`.
---@param t table The table to empty.
function table.clear(t) end
