local Note = Object:extend("Note")

local function build()
  local a, b = ptr.make_shared({ note = Note:new() }), ptr.make_shared({})
  a:get().other, b:get().other = b, a
  ptr.make_shared({ alias = a })
end

build()
gc.collect()
assert(ptr.stats().values == 0 and gc.count(Note) == 0)
