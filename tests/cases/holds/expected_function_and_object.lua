local function leave()
  callback = function() end --! zombie function
  note = Object:extend("Note"):new() --! zombie Note
  gc.expect_collected(callback)
  gc.expect_collected(note)
end
leave()
print(is_valid(note), gc.stats().dead)
--> true	0
