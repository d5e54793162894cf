local Menu = Level:extend("Menu")

function Menu:next_preview()
  self.preview = game:create_world(Level)
end

function Menu:begin_play()
  self:every(1, self.next_preview)
end

game:open(Menu)
game:step(600)
