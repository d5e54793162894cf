---@meta _

---@alias sandbox.DrawMode "fill"|"line"

---Drawing, for `draw` callbacks. Arguments are in LÖVE's order, colours run from 0 to 1, and angles are in radians.
---@class sandbox.gfx
gfx = {}

---The size of the window.
---@return number width
---@return number height
function gfx.size() end

---Sets the colour of what is drawn next.
---@param r number
---@param g number
---@param b number
---@param a? number
---@overload fun(color: sandbox.Color, alpha?: number)
function gfx.set_color(r, g, b, a) end

---The current colour.
---@return number r
---@return number g
---@return number b
---@return number a
function gfx.get_color() end

---Sets the colour that each frame starts with.
---@param r number
---@param g number
---@param b number
---@param a? number
---@overload fun(color: sandbox.Color, alpha?: number)
function gfx.set_background_color(r, g, b, a) end

---Sets the width of lines and outlines.
---@param width number
function gfx.set_line_width(width) end

---The width of lines and outlines.
---@return number width
function gfx.get_line_width() end

---Sets the size of text.
---@param size number
function gfx.set_font_size(size) end

---The size of text.
---@return number size
function gfx.get_font_size() end

---Limits drawing to a rectangle. With no arguments, lifts the limit.
---@param x number
---@param y number
---@param w number
---@param h number
---@overload fun()
function gfx.set_scissor(x, y, w, h) end

---Saves the transform or, with "all", the colour and the other settings too.
---@param what? "transform"|"all"
function gfx.push(what) end

---Restores what `push` saved.
function gfx.pop() end

---Resets the transform.
function gfx.origin() end

---Moves what is drawn next.
---@param dx number
---@param dy number
function gfx.translate(dx, dy) end

---Turns what is drawn next.
---@param angle number
function gfx.rotate(angle) end

---Scales what is drawn next.
---@param sx number
---@param sy? number
function gfx.scale(sx, sy) end

---Shears what is drawn next.
---@param kx number
---@param ky number
function gfx.shear(kx, ky) end

---Where a point lands under the current transform.
---@param x number
---@param y number
---@return number x
---@return number y
function gfx.transform_point(x, y) end

---Fills the view with a colour, or with the background.
---@param r number
---@param g number
---@param b number
---@param a? number
---@overload fun(color?: sandbox.Color, alpha?: number)
function gfx.clear(r, g, b, a) end

---Draws a rectangle from its top left corner. `rx` and `ry` round the corners.
---@param mode sandbox.DrawMode
---@param x number
---@param y number
---@param w number
---@param h number
---@param rx? number
---@param ry? number
function gfx.rectangle(mode, x, y, w, h, rx, ry) end

---Draws a circle around a point.
---@param mode sandbox.DrawMode
---@param x number
---@param y number
---@param radius number
---@param segments? integer From 3 to 31, a regular polygon.
function gfx.circle(mode, x, y, radius, segments) end

---Draws an ellipse around a point.
---@param mode sandbox.DrawMode
---@param x number
---@param y number
---@param rx number
---@param ry number
---@param segments? integer
function gfx.ellipse(mode, x, y, rx, ry, segments) end

---Draws a part of a circle, between two angles.
---@param mode sandbox.DrawMode
---@param x number
---@param y number
---@param radius number
---@param from number
---@param to number
---@overload fun(mode: sandbox.DrawMode, kind: "pie"|"open"|"closed", x: number, y: number, radius: number, from: number, to: number)
function gfx.arc(mode, x, y, radius, from, to) end

---Draws a line through points.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param ... number
---@overload fun(points: number[])
function gfx.line(x1, y1, x2, y2, ...) end

---Draws a polygon from x1, y1, x2, y2, x3, y3 and so on.
---@param mode sandbox.DrawMode
---@param ... number
---@overload fun(mode: sandbox.DrawMode, points: number[])
function gfx.polygon(mode, ...) end

---Draws a dot at each of x1, y1, x2, y2 and so on.
---@param ... number
---@overload fun(points: number[])
function gfx.points(...) end

---Draws text from its top left corner, turned by `r`, scaled by `sx` and `sy`, about `ox` and `oy`.
---@param text string|number|(sandbox.Color|string)[]
---@param x? number
---@param y? number
---@param r? number
---@param sx? number
---@param sy? number
---@param ox? number
---@param oy? number
---@param kx? number
---@param ky? number
function gfx.print(text, x, y, r, sx, sy, ox, oy, kx, ky) end

---Draws text that wraps at the width `limit`.
---@param text string|number|(sandbox.Color|string)[]
---@param x number
---@param y number
---@param limit number
---@param align? "left"|"center"|"right"
---@param r? number
---@param sx? number
---@param sy? number
---@param ox? number
---@param oy? number
---@param kx? number
---@param ky? number
function gfx.printf(text, x, y, limit, align, r, sx, sy, ox, oy, kx, ky) end

---The width of text, at the current size or another.
---@param text string|number
---@param size? number
---@return number width
function gfx.text_width(text, size) end

---The height of text or, with none, of one line.
---@param text? string|number
---@param size? number
---@return number height
function gfx.text_height(text, size) end

---Draws an image from its top left corner. A list { x, y, w, h } after the image picks a part of it.
---@param image Asset
---@param x? number
---@param y? number
---@param r? number
---@param sx? number
---@param sy? number
---@param ox? number
---@param oy? number
---@param kx? number
---@param ky? number
---@overload fun(image: Asset, part: number[], x?: number, y?: number, r?: number, sx?: number, sy?: number, ...: number)
function gfx.draw(image, x, y, r, sx, sy, ox, oy, kx, ky) end

---The size of an image.
---@param image Asset
---@return number width
---@return number height
function gfx.image_size(image) end

---Draws a world into a rectangle, or the whole window. Only `game.world` draws by itself.
---@param world World
---@param x? number
---@param y? number
---@param w? number
---@param h? number
---@return boolean drawn
function gfx.draw_world(world, x, y, w, h) end
