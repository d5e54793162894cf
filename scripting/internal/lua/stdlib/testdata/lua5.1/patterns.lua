local bytes = {}
for i = 0, 255 do bytes[#bytes + 1] = string.char(i) end
local all = table.concat(bytes)
for letter in ("acdhlpsuwxzACDHLPSUWXZ"):gmatch(".") do
  show(letter, all:gsub("%" .. letter, ""))
end

local items = {
  "a", "a", "b", "b", "1", " ", ".", ".", "%a", "%d", "%S", "%.", "[ab]", "[^a]", "[a-c1]", "[%d-]", "[]a]", "*", "*", "+", "-", "?",
  "(", ")", "(.)", "(a*)", "(.-)", "()", "%1", "%2", "%b()", "%baa", "%f[%w]", "%f[^a]", "^", "$", "[", "]", "%",
}
local letters = { "a", "a", "b", "b", "c", "1", " ", "(", ")", ".", "-", "]", "^", "\0" }
local replacements = { "", "<%0>", "%1", "%2%1", { a = "A", b = false, [1] = 1.5 }, function(_, second) return second end }

local function all_matches(subject, pattern)
  local found = {}
  for first, second in subject:gmatch(pattern) do found[#found + 1] = first .. "," .. tostring(second) end
  return table.concat(found, ";")
end

for _ = 1, 6000 do
  local subject, pattern = jumble(letters, 10), jumble(items, 5)
  show(subject, pattern, pcall(string.find, subject, pattern, roll(7) - 3))
  show(pcall(string.match, subject, pattern))
  show(pcall(string.gsub, subject, pattern, pick(replacements)))
  show(pcall(all_matches, subject, pattern))
end
