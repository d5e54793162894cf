local Point = Object:extend("Point")
getmetatable(Point).__call = function(class, x) return class:new({ x = x }) end
assert(Point(3).x == 3)

assert(not pcall(function() getmetatable(Actor).__call = print end))
assert(not pcall(function() getmetatable(game).__tostring = print end))
assert(not pcall(rawset, getmetatable(Point(1)), "__index", Point))
