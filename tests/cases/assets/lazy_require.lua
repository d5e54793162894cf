-- A module that is first required in a frame is no sync-load, whatever it loads as it runs.
game:after(0, function()
  print(require("modules.icons").image.kind) --> image
  assets.soft("modules/sky.png"):load() --! sync-load Asset
end)
game:step()
