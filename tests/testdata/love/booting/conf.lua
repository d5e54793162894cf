function love.conf(t)
  print(t.version, t.window.width, t.window.height, t.window.vsync, t.modules.physics)
  t.window.width, t.window.height, t.window.title, t.window.resizable = 320, 200, "Booting", true
  t.modules.video = false
end
