local freed = {}
local function hold(name)
  return function()
    ptr.scope(function(own)
      own(ptr.make_unique(name, function() freed[name] = game.frame end))
      wait(0.5)
    end)
  end
end

local doomed = Object:new()
game:start_task(hold("finishes"))
doomed:start_task(hold("is cut short"))
game:step(10)
gc.collect()
assert(next(freed) == nil)
doomed:destroy()
gc.collect()
game:step(30)
assert(freed["is cut short"] == 10 and freed.finishes == 30)
