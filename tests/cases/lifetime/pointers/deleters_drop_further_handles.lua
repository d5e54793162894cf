local handles, freed = {}, 0
for i = 1, 40 do
  handles[i] = ptr.make_shareable({}, function()
    freed, handles[i + 1] = freed + 1, nil
  end)
end

handles[1] = nil
gc.collect()
assert(freed == 40, freed)
