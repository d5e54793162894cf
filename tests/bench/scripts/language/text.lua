-- Searching, replacing and formatting a long text.
local words, parts = {}, {}
for i = 1, 20000 do parts[#parts + 1] = "word" .. i % 997 .. (i % 13 == 0 and ".\n" or "") end
local text, n = table.concat(parts, " "), 0
for _ = 1, 8 do
  for w in text:gmatch("%a+%d*") do words[w] = (words[w] or 0) + 1 end
  n = n + #text:gsub("%d+", function(d) return tostring(d + 1) end)
  for i = 1, #text, 3 do if text:sub(i, i) == " " or text:byte(i) == 10 then n = n + 1 end end
end
local keys = {}
for k in pairs(words) do keys[#keys + 1] = k end
table.sort(keys)
for i = 1, 40000 do n = n + #("%5.2f %s"):format(i / 7, keys[i % #keys + 1]) + #tostring(i / 3) end
print(n, keys[1])
