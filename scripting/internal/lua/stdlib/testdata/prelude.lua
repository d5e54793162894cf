-- Runs before each script, here and in the reference interpreter.

--- Prints values so that their types and bytes can be told apart.
function show(...)
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    if type(value) == "string" then
      io.write('"', value:gsub("[%c\128-\255]", function(c) return "\\" .. c:byte() end), '" ')
    elseif value ~= value then
      io.write("nan ")
    elseif type(value) == "number" or type(value) == "boolean" then
      io.write(tostring(value), " ")
    else
      io.write(type(value), " ")
    end
  end
  io.write("\n")
end

--- Shows each expression, given one a line or between semicolons, with its values or its error.
function each(expressions)
  for expression in expressions:gmatch("[^%s;][^\n;]*") do
    io.write(expression, " --> ")
    show(pcall(assert(loadstring("return (function(...) return ... end)(" .. expression .. ")", "=case"))))
  end
end

--- A function's error without its position, which Lua 5.1 leaves out of a few.
function unplaced(...) return (select(2, pcall(...)):gsub("^.-:%d+: ", "")) end

local state = 1

--- The same numbers from 1 to n in every interpreter.
function roll(n)
  state = state * 16807 % 2147483647
  return state % n + 1
end

function pick(list) return list[roll(#list)] end

function jumble(pieces, longest)
  local text = ""
  for _ = 2, roll(longest + 1) do text = text .. pick(pieces) end
  return text
end
