---@meta _
-- ```lua
-- local Hud = Widget:extend("Hud")
-- function Hud:draw()
--   gfx.set_color(1, 0.8, 0)
--   gfx.circle("fill", 20, 20, 8)
--   gfx.print("x 3", 34, 12)
-- end
--
-- Hud:new():add_to_viewport()
-- game:step()
-- ```
--
-- Each `draw` starts with white, a line width of 1, the font Go Regular at size 14, the "alpha" blend mode, and no scissor,
-- stencil test, canvas or push. Outside `draw`, `gfx` checks its arguments and draws nothing on the screen, so a spec can
-- call `hud:draw()`. What has a NaN in it is not drawn, and neither is the rest of a frame after two million shapes,
-- points and letters.

---A filled shape, or only its outline.
---@alias sandbox.DrawMode "fill"|"line"

---Drawing, for `draw` callbacks. Arguments are in LÖVE's order, colours run from 0 to 1, and angles are in radians.
---@class sandbox.gfx
gfx = {}

---The size of the window, as `[window]` in config.toml gives it.
---@return number width
---@return number height
function gfx.size() end

---Sets the colour of what is drawn next. After a list, `alpha` multiplies that colour's own.
---@param r number Red, from 0 to 1.
---@param g number Green.
---@param b number Blue.
---@param a? number Opacity; by default 1.
---@overload fun(color: sandbox.Color, alpha?: number)
function gfx.set_color(r, g, b, a) end

---The current colour.
---@return number r
---@return number g
---@return number b
---@return number a
function gfx.get_color() end

---Sets the colour that the following frames start with; black at first. It lasts, and can be called anywhere.
---@param r number Red, from 0 to 1.
---@param g number Green.
---@param b number Blue.
---@param a? number Opacity; by default 1.
---@overload fun(color: sandbox.Color, alpha?: number)
function gfx.set_background_color(r, g, b, a) end

---Sets the width of lines and outlines.
---@param width number In the current units, so the transform stretches it too.
function gfx.set_line_width(width) end

---The width of lines and outlines.
---@return number width
function gfx.get_line_width() end

---Sets the size of text. It stretches a `Font` from its own size.
---@param size number In units to the em.
function gfx.set_font_size(size) end

---The size of text.
---@return number size
function gfx.get_font_size() end

---Limits drawing to a rectangle, in the units of the window or the canvas. With no arguments, lifts the limit.
---@param x number Across, from the left.
---@param y number Down, from the top.
---@param w number The width.
---@param h number The height.
---@overload fun()
function gfx.set_scissor(x, y, w, h) end

---Saves the transform or, with "all", the colour and the other settings too. More than 1,000 pushes are an error.
---@param what? "transform"|"all" By default only the transform.
function gfx.push(what) end

---Restores what `push` saved. With no push it is an error.
function gfx.pop() end

---Resets the transform to the units of the window or the canvas, whatever the camera.
function gfx.origin() end

---Moves what is drawn next.
---@param dx number The distance to the right.
---@param dy number The distance down.
function gfx.translate(dx, dy) end

---Turns what is drawn next.
---@param angle number In radians, clockwise.
function gfx.rotate(angle) end

---Scales what is drawn next.
---@param sx number The scale across.
---@param sy? number The scale down; by default `sx`.
function gfx.scale(sx, sy) end

---Shears what is drawn next.
---@param kx number The shear across.
---@param ky number The shear down.
function gfx.shear(kx, ky) end

---Where a point lands under the current transform.
---@param x number Across, from the left.
---@param y number Down, from the top.
---@return number x
---@return number y
function gfx.transform_point(x, y) end

---Fills all within the scissor with a colour, by default the background. On a canvas it replaces what is there, by
---default with nothing.
---@param r number Red, from 0 to 1.
---@param g number Green.
---@param b number Blue.
---@param a? number Opacity; by default 1.
---@overload fun(color?: sandbox.Color, alpha?: number)
function gfx.clear(r, g, b, a) end

---Draws a rectangle from its top left corner. `rx` and `ry` round the corners.
---@param mode sandbox.DrawMode Filled, or only its outline.
---@param x number Across, from the left.
---@param y number Down, from the top.
---@param w number The width.
---@param h number The height.
---@param rx? number The radius across.
---@param ry? number The radius down.
---@param segments? integer How many straight sides the curve has; by default enough to look round.
function gfx.rectangle(mode, x, y, w, h, rx, ry, segments) end

---Draws a circle around a point.
---@param mode sandbox.DrawMode Filled, or only its outline.
---@param x number Across, from the left.
---@param y number Down, from the top.
---@param radius number The radius.
---@param segments? integer How many straight sides the curve has, up to 4,096; by default enough to look round.
function gfx.circle(mode, x, y, radius, segments) end

---Draws an ellipse around a point.
---@param mode sandbox.DrawMode Filled, or only its outline.
---@param x number Across, from the left.
---@param y number Down, from the top.
---@param rx number The radius across.
---@param ry number The radius down.
---@param segments? integer How many straight sides the curve has; by default enough to look round.
function gfx.ellipse(mode, x, y, rx, ry, segments) end

---Draws a part of a circle, between two angles. `kind` is "pie", the default, "open" or "closed".
---@param mode sandbox.DrawMode Filled, or only its outline.
---@param x number Across, from the left.
---@param y number Down, from the top.
---@param radius number The radius.
---@param from number The angle at which it starts.
---@param to number The angle at which it ends.
---@param segments? integer How many straight sides the curve has; by default enough to look round.
---@overload fun(mode: sandbox.DrawMode, kind: "pie"|"open"|"closed", x: number, y: number, radius: number, from: number, to: number, segments?: integer)
function gfx.arc(mode, x, y, radius, from, to, segments) end

---Draws a line through points. The numbers may be in one list.
---@param x1 number The first point.
---@param y1 number The first point.
---@param x2 number The second point.
---@param y2 number The second point.
---@param ... number An x and a y for each point.
---@overload fun(points: number[])
function gfx.line(x1, y1, x2, y2, ...) end

---Draws a polygon, which may be concave. The numbers may be in one list.
---@param mode sandbox.DrawMode Filled, or only its outline.
---@param ... number An x and a y for each point.
---@overload fun(mode: sandbox.DrawMode, points: number[])
function gfx.polygon(mode, ...) end

---Draws a square as wide as the line width at each point. It also takes one list of the numbers, or a list of points `{
---x, y [, r, g, b, a] }`.
---@param ... number An x and a y for each point.
---@overload fun(points: number[]|number[][])
function gfx.points(...) end

---Draws text from its top left corner. "\n" starts a new line.
---@param text string|number|(sandbox.Color|string)[] The text, or `{ color, text, color, text, ... }`. The current colour multiplies those.
---@param x? number Across, from the left.
---@param y? number Down, from the top.
---@param r? number The angle to turn it by.
---@param sx? number The scale across; by default 1.
---@param sy? number The scale down; by default `sx`.
---@param ox? number The point that it turns about, from its left.
---@param oy? number That point, from its top.
---@param kx? number The shear across.
---@param ky? number The shear down.
function gfx.print(text, x, y, r, sx, sy, ox, oy, kx, ky) end

---Draws text that wraps: between words, or inside a word that has a line to itself. Spaces at the end of a line do not
---count.
---@param text string|number|(sandbox.Color|string)[] As for `gfx.print`.
---@param x number Across, from the left.
---@param y number Down, from the top.
---@param limit number The width at which lines wrap.
---@param align? "left"|"center"|"right"|"justify" Where each line goes within that width; by default left.
---@param r? number The angle to turn it by.
---@param sx? number The scale across; by default 1.
---@param sy? number The scale down; by default `sx`.
---@param ox? number The point that it turns about, from its left.
---@param oy? number That point, from its top.
---@param kx? number The shear across.
---@param ky? number The shear down.
function gfx.printf(text, x, y, limit, align, r, sx, sy, ox, oy, kx, ky) end

---The width of a text's longest line.
---@param text string|number The text.
---@param size? number By default the current size.
---@return number width
function gfx.text_width(text, size) end

---The height of text or, with none, of one line.
---@param text? string|number The text.
---@param size? number By default the current size.
---@return number height
function gfx.text_height(text, size) end

---Draws an image or a canvas from its top left corner, or a batch or a mesh, multiplied by the current colour. `part`
---is `{ x, y, w, h }` within the image, such as one frame of a sheet, and never shows its neighbours. It may reach
---outside an image that wraps.
---@param image sandbox.Picture|sandbox.SpriteBatch|sandbox.Mesh What to draw.
---@param x? number Across, from the left.
---@param y? number Down, from the top.
---@param r? number The angle to turn it by.
---@param sx? number The scale across; by default 1.
---@param sy? number The scale down; by default `sx`.
---@param ox? number The point that it turns about, from its left.
---@param oy? number That point, from its top.
---@param kx? number The shear across.
---@param ky? number The shear down.
---@overload fun(image: sandbox.Picture, part: number[], x?: number, y?: number, r?: number, sx?: number, sy?: number, ...: number)
function gfx.draw(image, x, y, r, sx, sy, ox, oy, kx, ky) end

---The size of an image.
---@param image sandbox.Picture What to measure.
---@return number width
---@return number height
function gfx.image_size(image) end

---Draws what the window would show of a world, with no background, shrunk and clipped to a rectangle: by default the
---whole window. Only `game.world` is drawn without this. It draws nothing and returns `false` for a world that is dead,
---not yet in play, or already being drawn.
---@param world World The world to draw.
---@param x? number Across, from the left.
---@param y? number Down, from the top.
---@param w? number The width.
---@param h? number The height.
---@return boolean drawn
function gfx.draw_world(world, x, y, w, h) end

---Sets the font of the text that is drawn next.
---@param font? sandbox.Font|Asset A `Font`, which brings its size, or a font file, which takes the current size. By default Go Regular.
---@param size? number In units to the em.
function gfx.set_font(font, size) end

---What `set_font` was given.
---@return sandbox.Font|Asset|nil font
function gfx.get_font() end

---Breaks text into lines in the current font, as `printf` does.
---@param text string|number The text.
---@param limit number The width at which lines wrap.
---@return string[] lines
---@return number width
---@return number height
function gfx.wrap_text(text, limit) end

---Sets the filter of all image assets, and of images, canvases and fonts that are made later. It lasts, and can be
---called anywhere.
---@param filter sandbox.Filter "nearest" suits pixel art.
function gfx.set_default_filter(filter) end

---Sends what follows to a canvas, with the transform as it is, until the callback ends.
---@param canvas? sandbox.Canvas By default the screen again.
function gfx.set_canvas(canvas) end

---The canvas that is being drawn on.
---@return sandbox.Canvas? canvas
function gfx.get_canvas() end

---How what is drawn is combined with what is there.
---@alias sandbox.BlendMode "alpha"|"add"|"subtract"|"multiply"|"lighten"|"darken"|"screen"|"replace"

---Says how what is drawn next is combined with what is there.
---@param mode? sandbox.BlendMode By default "alpha", which paints over it.
---@param alpha? "alphamultiply"|"premultiplied" The second is for colours that are already multiplied by their alpha. Canvases do not need it.
function gfx.set_blend_mode(mode, alpha) end

---The current blend mode.
---@return sandbox.BlendMode mode
function gfx.get_blend_mode() end

---Says which channels drawing may change. With no arguments, all may.
---@param r? boolean Red.
---@param g? boolean Green.
---@param b? boolean Blue.
---@param a? boolean Alpha.
function gfx.set_color_mask(r, g, b, a) end

---Marks pixels for `set_stencil_test`. Each pixel has a number from 0 to 255, and this changes the numbers under what a
---function draws, which does not show. An image counts where it is at least half opaque. The numbers last until the
---frame ends or, on a canvas, until something else is drawn on.
---@param fn fun() What draws.
---@param action? "replace"|"increment"|"decrement"|"incrementwrap"|"decrementwrap"|"invert" By default "replace".
---@param value? integer What "replace" stores, from 0 to 255; by default 1.
---@param keep? boolean Unless it is true, all the numbers are first set to 0.
function gfx.stencil(fn, action, value, keep) end

---Draws only on the pixels whose stencil number passes a test. With no arguments, draws on all.
---@param comparison? "equal"|"notequal"|"less"|"lequal"|"greater"|"gequal"|"never"|"always" How a pixel's number must compare.
---@param value? integer What it is compared with.
function gfx.set_stencil_test(comparison, value) end
