local Peer = Object:extend("Peer")

local function link(from, to)
  from.peer = ref.strong(to) --! runaway-strong Peer x2
end

local function pair()
  local a, b = Peer:new(), Peer:new()
  link(a, b)
  link(b, a)
end

pair()
