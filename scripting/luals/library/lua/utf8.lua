---@meta utf8

---Reads and writes text in UTF-8. Positions count bytes, from 1, and negative ones count from the end.
---@class sandbox.utf8
---@field charpattern string A pattern that matches one character.
local utf8 = {}

---Joins characters into a string.
---@param ... integer The code of each.
---@return string
function utf8.char(...) end

---Returns the codes of the characters that start between two positions.
---@param s string The text.
---@param first? integer The first position; 1 by default.
---@param last? integer The last position; the first by default.
---@return integer ...
function utf8.codepoint(s, first, last) end

---Goes through a string in a `for` loop, giving each character's position and code.
---@param s string The text.
---@return fun(s: string, position: integer): integer, integer
function utf8.codes(s) end

---Counts the characters that start between two positions. For invalid text it gives nil and the position of the fault.
---@param s string The text.
---@param first? integer The first position; 1 by default.
---@param last? integer The last position; -1 by default.
---@return integer? count
---@return integer? fault
function utf8.len(s, first, last) end

---Returns the position at which the nth character starts, or nil.
---@param s string The text.
---@param n integer Which character. A negative one counts back, and 0 finds the start of the one at `from`.
---@param from? integer The position to count from; by default the start, or the end if `n` is negative.
---@return integer?
function utf8.offset(s, n, from) end

return utf8
