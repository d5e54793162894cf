local probe = require("probe")
local show, try = probe.show, probe.try

secret = "only in the main thread" -- luacheck: ignore
local jobs, results = love.thread.newChannel(), love.thread.getChannel("results")
local worker = love.thread.newThread([[
  require("love.timer")
  local jobs, factor = ...
  while true do
    local job = jobs:demand()
    if job == "stop" then break end
    love.timer.sleep(0.001)
    love.thread.getChannel("results"):push({ product = job.n * factor, secret = secret })
  end
]])
worker:start(jobs, 3)
for n = 1, 3 do jobs:push({ n = n }) end
for _ = 1, 3 do show(results:demand()) end
show(results:demand(0.01), results:pop(), results:getCount(), jobs:supply("stop"))
worker:wait()
show(worker:isRunning(), worker:getError(), results == love.thread.getChannel("results"))

local id = jobs:push(5)
show(jobs:hasRead(id), jobs:peek(), jobs:performAtomic(function(channel, n) return channel:pop() + n end, 1), jobs:hasRead(id))
try(jobs.push, jobs, print)

love.mine = {}
local asking = love.thread.newThread([[
  love.thread.getChannel("results"):push({ (love.getVersion()), love.isVersionCompatible("11.0"), type(love.mine), type(love.run) })
]])
asking:start()
show(results:demand())

local failing = love.thread.newThread("error('on purpose', 0)\n")
function love.threaderror(thread, message)
  show(thread == failing, message:match("on purpose"))
  love.event.quit()
end
failing:start()
