local enemy = Object:new({ name = "grunt" })
assert(gc.why(enemy) == nil, "the running stack is ignored")
squad = { leader = enemy }
assert(gc.why(enemy):find("squad.*leader.*grunt"))
