each [[
math.pi; math.huge; math.floor(); math.floor("2.5"); math.floor({}); math.max(); math.max(1, 3, 2); math.min(2, 1, "0"); math.max(1, nil)
math.max(0/0, 1); math.max(1, 0/0); math.random(0); math.random(2, 1); math.random(1, 2, 3); math.random(5, 5); math.random(1); math.randomseed()
math.ldexp(0.75, 4); math.ldexp(1, 5000); math.ldexp(1, -1074); math.log10(-1); math.log10(0); math.pow(-8, 1/3); math.pow(0, 0)
math.pow(27, 1/3) == 3; math.pow(1000, 1/3) < 10; math.pow(10, 308) == 1e308; math.pow(1.01, 1000); math.pow(10, -5) == 1e-5; math.pow(10, 308)
math.log(8) / math.log(2) == 3; math.exp(1) == 2.718281828459045; math.deg(math.pi) == 180; math.sin(math.pi); math.cos(math.pi / 2)
math.acos(0.9999999); math.asin(0.9999999); math.tan(math.pi / 2); math.sin(2 * math.pi); math.cos(math.rad(270))
]]

local values = { 0, 1, -1, 0.5, -2.5, 3, 7.25, 100, 1e-9, math.huge, -math.huge }
for name in ("abs acos asin atan ceil cos cosh deg exp floor frexp log log10 modf rad sin sinh sqrt tan tanh"):gmatch("%S+") do
  for _, x in ipairs(values) do show(name, x, math[name](x)) end
end
for _, name in ipairs({ "atan2", "fmod", "mod", "pow" }) do
  for _, x in ipairs(values) do
    for _, y in ipairs(values) do show(name, x, y, math[name](x, y)) end
  end
end
for exponent = -30, 30 do show(math.log10(tonumber("1e" .. exponent)) == exponent) end
for digits = 1, 14 do show(math.floor(math.log10(10 ^ digits - 1))) end
