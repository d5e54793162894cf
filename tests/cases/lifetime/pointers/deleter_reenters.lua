local calls, pointer, observer, again = 0, nil, nil, nil
pointer = ptr.make_shareable({}, function(value)
  calls = calls + 1
  pointer:reset()
  assert(pointer:get() == nil and observer:pin() == nil and not pcall(ptr.shared_from, value))
  observer:reset()
  gc.collect()
  again = ptr.make_shared(value)
end)
observer = pointer:weak()

pointer:reset()
assert(calls == 1 and ptr.shared_from(again:get()):use_count() == 2)
assert(ptr.stats().values == 1 and ptr.stats().blocks == 1)
