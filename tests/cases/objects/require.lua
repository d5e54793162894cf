assert(require("modules.counter") == require("modules/counter") and runs == 1)
print(require("modules.counter").name, require("modules.legacy").greet(), greet)
--> modules.counter	MODULES.LEGACY	nil
print(pcall(require, "../lua/tonumber"))
--> false	module '../lua/tonumber' not found: a module's name stays inside its mod, as in "lib.bump"
print(pcall(require, "absent"))
--> false	module 'absent' not found: no file absent.lua, absent/init.lua
assert(require("bit").band(6, 3) == 2 and require("string") == string)
