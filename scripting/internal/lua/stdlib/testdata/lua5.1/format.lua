each [[
string.format(); string.format("%"); string.format("%", 1); string.format("%y", 1); string.format("%d"); string.format("%d", "x")
string.format("%100d", 1); string.format("%.100f", 1); string.format("%------d", 1)
string.format("%5%"); string.format("a%%b\0c"); string.format("%q", "a\n\"\\\2001"); string.format("%10q", 1); string.format("%d", "0x10")
string.format("%s %s", 1, 0.1); string.format("%-5s|", ("x"):rep(200)); string.format("%5s|%.1s", "\195\169", "\195\169"); ("%d"):format({})
]]

local numbers = {
  0, -1 / math.huge, 1, -1, 0.5, 1.5, 2.5, 65, 255, -255.9, 1e5, 999999.5, 1e-4, 9.9999e-5, 1 / 3, 2 ^ 31, 2 ^ 53, -2 ^ 62,
  123456789.125, 1e15, 5e-324, 0.15,
}
local huge = { 1e100, -1.7e308, math.huge, -math.huge }
for _ = 1, 8000 do
  local verb = pick({ "d", "i", "u", "o", "x", "X", "e", "E", "f", "g", "G", "g", "s", "c" })
  local directive = "%" .. jumble({ "-", "+", " ", "#", "0" }, 3) .. pick({ "", "", "1", "8", "25" })
    .. pick({ "", "", ".", ".0", ".1", ".3", ".14", ".40" }) .. verb
  local value = verb == "c" and roll(255) or pick(verb:find("[efgEG]") and roll(8) == 1 and huge or numbers)
  -- Negative to unsigned is undefined in C, and glibc drops digits when %#g rounds up to an exponent.
  if not (verb:find("[uoxX]") and value < 0 or directive:find("#") and value == 999999.5) then
    show(directive, value, directive:format(value))
  end
end
