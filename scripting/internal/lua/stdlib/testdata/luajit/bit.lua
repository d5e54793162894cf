local values = { 0, 1, -1, 5, 31, 32, 33, -4, 255, 0x12345678, 2 ^ 31, 2 ^ 32 + 7, -2 ^ 40 - 3, 1.5, 2.5, "12" }
for _, x in ipairs(values) do
  show(x, bit.tobit(x), bit.bnot(x), bit.bswap(x), bit.tohex(x), bit.band(x), bit.bor(x, 8, 64))
  for _, y in ipairs(values) do
    for name in ("band bor bxor lshift rshift arshift rol ror"):gmatch("%S+") do show(name, x, y, bit[name](x, y)) end
  end
  for width = -12, 12 do show(bit.tohex(x, width)) end
end
show(math.log(8, 2), math.log(1000, 10), math.log(5, 3))
