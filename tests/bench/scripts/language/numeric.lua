-- A sieve, a fractal and the functions of math.
local sieve, count = {}, 0
for i = 2, 600000 do sieve[i] = true end
for i = 2, 600000 do if sieve[i] then count = count + 1 for j = i * 2, 600000, i do sieve[j] = false end end end
local inside = 0
for y = 0, 199 do for x = 0, 199 do
  local cr, ci, zr, zi, k = x / 100 - 1.5, y / 100 - 1, 0, 0, 0
  while k < 100 and zr * zr + zi * zi < 4 do zr, zi = zr * zr - zi * zi + cr, 2 * zr * zi + ci k = k + 1 end
  inside = inside + k
end end
local s = 0
for i = 1, 300000 do s = s + math.sin(i) * math.cos(i) + math.floor(i / 3) + math.atan2(i, 5) + i ^ 0.5 + (i / 1000) ^ 3 end
print(count, inside, string.format("%.6g", s))
