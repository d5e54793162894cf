local world = game:open(Level:extend("Arena"))
local function victim(name)
  local actor = world:spawn(Actor:extend(name))
  actor:destroy()
  return actor
end

built = {
  1,
  victim("InConstructor"), --! zombie InConstructor
}
rawset(built, "raw", victim("ByRawset")) --! zombie ByRawset
proxy = setmetatable({}, { __index = victim("InMetatable") }) --! zombie InMetatable
sandboxed = setfenv(function() return x end, { x = victim("InEnvironment") }) --! zombie InEnvironment
Actor.last = victim("OnClass") --! zombie OnClass
holder = Object:new({ held = victim("InFields") }) --! zombie InFields
package.loaded.cache = victim("AsModule") --! zombie AsModule
varargs = coroutine.wrap(function(...)
  coroutine.yield() --! zombie InVarargs
  return ...
end)
varargs(victim("InVarargs"))
operand = coroutine.wrap(function()
  return { victim("AsOperand"), coroutine.yield() } --! zombie AsOperand
end)
operand()
world = nil
