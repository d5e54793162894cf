local big = ptr.make_shared({}, 4096) --! weak-pinned-memory shared
local split = ptr.make_shareable({}, nil, 4096)
observers = { big:weak(), split:weak() }
big:reset()
split:reset()
game:step(300)
