local signal = {}
function signal.register(name, fn)
  signal[name] = signal[name] or {}
  signal[name][fn] = fn --! pile-up function
end
bus = signal
local Stage = Level:extend("Stage")
function Stage:begin_play()
  signal.register("hit", function() end) --^
end
for _ = 1, 4 do game:open(Stage) game:step(5) end
