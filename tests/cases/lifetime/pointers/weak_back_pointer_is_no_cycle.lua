local function family()
  local parent, child = ptr.make_shared({}), ptr.make_shared({})
  parent:get().child, child:get().parent = child, parent:weak()
end

family()
gc.collect()
assert(ptr.stats().values == 0 and ptr.stats().blocks == 0)
