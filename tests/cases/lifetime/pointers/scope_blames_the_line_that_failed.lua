game:after(0, function()
  ptr.scope(function(own)
    own(ptr.make_unique({}, function() pcall(error, "tidying up") end))
    error("the real fault") --! script-error Game
  end)
end)
game:step()
