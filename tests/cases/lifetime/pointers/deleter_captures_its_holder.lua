local function leak()
  local pool = {}
  pool.chunk = ptr.make_shareable({}, function(chunk) pool.spare = chunk end) --! shared-cycle shared
end

leak()
