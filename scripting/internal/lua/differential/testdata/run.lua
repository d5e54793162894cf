-- Runs the programs on standard input, which a zero byte ends, each with globals of its own.
for source in io.read("*a"):gmatch("(%Z*)%z") do
  local program = assert(loadstring(source, "=program.lua"))
  local ok, problem = pcall(setfenv(program, setmetatable({}, { __index = _G })))
  if not ok then print("uncaught: " .. tostring(problem)) end
  print("end of program")
end
