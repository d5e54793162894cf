-- The methods that wait. They are Lua, so that a thread can be suspended in the middle of one.
local pass, Channel, Thread = ...
local count, pop, push, has_read, is_running = Channel.getCount, Channel.pop, Channel.push, Channel.hasRead, Thread.isRunning

-- Each turn that the others get counts as this many seconds of a timeout.
local turn = 1 / 60

local function wait_until(is_ready, subject, argument, timeout)
  while not is_ready(subject, argument) do
    if timeout then
      if timeout <= 0 then return false end
      timeout = timeout - turn
    end
    pass(timeout)
  end
  return true
end

local function has_any(channel) return count(channel) > 0 end
local function has_ended(thread) return not is_running(thread) end

return {
  demand = function(channel, timeout)
    if wait_until(has_any, channel, nil, timeout) then return pop(channel) end
    return nil
  end,
  supply = function(channel, value, timeout)
    return wait_until(has_read, channel, push(channel, value), timeout)
  end,
  performAtomic = function(channel, action, ...) return action(channel, ...) end,
}, {
  wait = function(thread) wait_until(has_ended, thread) end,
}
