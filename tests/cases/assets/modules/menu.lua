return Widget:extend("Menu")
