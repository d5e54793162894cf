each [[
os.time({}); os.time(1); os.time({year = 2000, day = 1}); os.time({year = 2000, month = 14, day = -3}); os.difftime(5.9, 2); os.difftime(5)
os.time({year = "1999", month = 12, day = 31, hour = 23, min = 59, sec = 61}); os.date("", 0); os.date("100%", 0); os.date("%q", 0)
os.date(nil, 0); os.date("!%H", 7200); os.date("%Y", "x"); os.date("%Y", 1e18); type(os.clock()); os.time() % 1
]]

for _ = 1, 300 do
  local time = roll(2 ^ 31 - 2) - 2 ^ 28
  show(os.date(("aAbBcCdDeFgGhHIjklmMnpPrRsStTuUVwWxXyYzZ%"):gsub(".", "%%%0|"), time))
  local d = os.date("*t", time)
  show(d.year, d.month, d.day, d.hour, d.min, d.sec, d.wday, d.yday, d.isdst, os.time(d) == time)
end
