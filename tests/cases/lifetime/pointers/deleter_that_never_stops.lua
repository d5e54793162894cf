local function deleter()
  ptr.make_shareable({}, deleter):reset() --! script-error Game
end

deleter()
