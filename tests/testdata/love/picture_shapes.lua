local g = love.graphics

local function zigzag(style, join, width)
  return function()
    g.setLineStyle(style) g.setLineJoin(join) g.setLineWidth(width) g.setColor(1, 1, 0, 0.8)
    g.line(8, 50, 20.3, 14, 36, 44, 56, 20)
  end
end

require("picture")({
  function() g.rectangle("fill", 4, 4, 20, 20) g.rectangle("fill", 30.3, 4.7, 20, 20) g.rectangle("fill", 50, 50, -10, -10) end,
  function() g.rectangle("line", 4, 4, 20, 20) g.rectangle("line", 30.5, 4.5, 20, 20) g.setLineWidth(4) g.rectangle("line", 10, 34, 40, 20) end,
  function() g.setLineStyle("rough") g.rectangle("line", 4, 4, 20, 20) g.rectangle("line", 30.5, 4.5, 20, 20) g.line(4, 40, 60, 40) g.line(40, 44, 40, 60) end,
  function() g.rectangle("fill", 4, 4, 56, 24, 8) g.rectangle("line", 4, 34, 56, 24, 20, 6, 8) end,
  function() g.circle("fill", 20, 20, 15) g.circle("fill", 50, 14, 3) g.circle("line", 42, 44, 16) end,
  function() g.circle("fill", 18, 18, 15, 5) g.ellipse("line", 32, 48, 28, 10) g.ellipse("fill", 50, 18, 6, 15, 40) end,
  function() g.arc("fill", 30, 30, 25, 0.3, 4.5) g.arc("line", "open", 34, 26, 24, -1.4, 0) end,
  function() g.arc("line", 20, 20, 18, 0, 2, 4) g.arc("fill", "closed", 44, 44, 16, -1, -4) end,
  function() g.polygon("fill", 4, 4, 40, 10, 50, 40, 10, 30) g.setColor(1, 0, 0) g.polygon("line", { 20, 20, 60, 30, 30, 58 }) end,
  zigzag("smooth", "miter", 6), zigzag("rough", "miter", 6), zigzag("smooth", "bevel", 7), zigzag("rough", "none", 5),
  zigzag("smooth", "miter", 1),
  function() g.scale(4, 1) g.setLineWidth(2) g.rectangle("line", 3, 10, 10, 40) end,
  function() g.scale(4) g.circle("line", 8, 8, 6) g.setLineStyle("rough") g.line(5, 8, 11, 9) end,
  function() g.points(4, 4, 8.5, 8.5, 12.2, 4.7) g.setPointSize(5) g.scale(2) g.points({ { 10, 10, 1, 0, 0 }, { 20.25, 20.25, 0, 1, 0, 0.5 } }) end,
  function() g.translate(32, 8) g.rotate(0.7) g.shear(0.3, 0) g.rectangle("fill", 0, 0, 30, 20) end,
  function() local x, y = g.transformPoint(10, 10) g.setScissor(x, y, 30, 20) g.clear(1, 0, 1) g.circle("fill", 40, 30, 14) end,
  function() g.rectangle("fill", 4.5, 4.5, 20, 20) g.rectangle("fill", 30, 30.5, 20, 1) end,
})
