---@meta sandbox.graphics
-- ```lua
-- local graphics = require("sandbox.graphics")
--
-- local checks = graphics.new_image(2, 2)
-- checks:set_pixel(1, 1, 1, 0, 0)
-- print(checks:get_pixel(1, 1)) --> 1	0	0	1
-- ```
--
-- These are all objects. They are collected when nothing holds them, and `destroy` ends one early. They count with their
-- real size in reports and towards `limits.memory`.

---How an image is enlarged or shrunk. "smooth", the default, keeps enlarged pixels square and of even size, and
---averages shrunken ones. "linear" fades from each pixel to the next. "nearest" never mixes them.
---@alias sandbox.Filter "smooth"|"linear"|"nearest"

---What lies beyond an image's edge. With "clampzero" it is nothing.
---@alias sandbox.Wrap "clamp"|"repeat"|"mirroredrepeat"|"clampzero"

---Anything that has pixels to draw.
---@alias sandbox.Picture Asset|sandbox.Image|sandbox.Canvas

---Pixels that a script can read and change.
---@class sandbox.Image: Object
---@field width integer In pixels.
---@field height integer In pixels.
local Image = {}

---The colour of a pixel.
---@param x integer From 0.
---@param y integer From 0.
---@return number r
---@return number g
---@return number b
---@return number a
function Image:get_pixel(x, y) end

---Changes a pixel.
---@param x integer From 0.
---@param y integer From 0.
---@param r number Red, from 0 to 1.
---@param g number Green.
---@param b number Blue.
---@param a? number Opacity; by default 1.
---@overload fun(self: sandbox.Image, x: integer, y: integer, color: sandbox.Color)
function Image:set_pixel(x, y, r, g, b, a) end

---Copies pixels into the image, with no blending. A list { x, y, w, h } after the source picks a part of it.
---@param source sandbox.Picture What to copy.
---@param x? integer Where its left edge goes.
---@param y? integer Where its top edge goes.
---@overload fun(self: sandbox.Image, source: sandbox.Picture, part: number[], x?: integer, y?: integer)
function Image:paste(source, x, y) end

---Says how the image is enlarged and shrunk.
---@param filter sandbox.Filter The new filter.
function Image:set_filter(filter) end

---Says what a part that reaches outside the image shows there.
---@param across sandbox.Wrap Left and right of it.
---@param down? sandbox.Wrap Above and below it; by default the same.
function Image:set_wrap(across, down) end

---An image that is drawn on, at any time, and keeps its content until it is cleared. Shapes on it have hard edges.
---@class sandbox.Canvas: Object
---@field width integer In pixels.
---@field height integer In pixels.
local Canvas = {}

---Calls a function to draw on the canvas, in its pixels and with the state that a `draw` starts with. Everything is put
---back afterwards.
---@param fn function What draws.
---@param ... any Its arguments.
function Canvas:render_to(fn, ...) end

---The colour of a pixel, which is the same with a window and without. It is worked out from all that was drawn since
---the canvas was last cleared, so it is too slow for every frame. A canvas that is painted over for thousands of frames
---and never cleared may read as if it had been cleared a while ago; the window shows all of it.
---@param x integer From 0.
---@param y integer From 0.
---@return number r
---@return number g
---@return number b
---@return number a
function Canvas:get_pixel(x, y) end

---Says how the canvas is enlarged and shrunk.
---@param filter sandbox.Filter The new filter.
function Canvas:set_filter(filter) end

---Says what a part that reaches outside the canvas shows there.
---@param across sandbox.Wrap Left and right of it.
---@param down? sandbox.Wrap Above and below it; by default the same.
function Canvas:set_wrap(across, down) end

---A typeface at a size, or letters cut from an image. It does not follow a hot reload of its file.
---@class sandbox.Font: Object
---@field size number Pixels to the em, or the height of the image.
---@field asset? Asset The font file that it was made from.
---@field fallbacks? sandbox.Font[] What `set_fallbacks` was given.
local Font = {}

---The width of a text's longest line.
---@param text string|number The text.
---@param size? number By default the font's own.
---@return number width
function Font:text_width(text, size) end

---The height of a text's lines.
---@param text? string|number By default one line.
---@param size? number By default the font's own.
---@return number height
function Font:text_height(text, size) end

---Breaks text into lines, as `gfx.printf` does.
---@param text string|number The text.
---@param limit number The width at which lines wrap.
---@return string[] lines
---@return number width
---@return number height
function Font:wrap_text(text, limit) end

---Whether the font or its fallbacks can draw all of a text. Go Regular has Latin, Greek and Cyrillic.
---@param text string The letters.
---@return boolean
function Font:has_letters(text) end

---Names the fonts to try for a letter that this one lacks.
---@param ... sandbox.Font In the order in which they are tried.
function Font:set_fallbacks(...) end

---Changes the distance between lines.
---@param factor number 1 is the font's own.
function Font:set_line_height(factor) end

---Says how letters are enlarged. With "smooth" they are painted at the size at which they show. With "nearest" a pixel
---font stays blocky at any size.
---@param filter sandbox.Filter The new filter.
function Font:set_filter(filter) end

---Many sprites of one image, which `gfx.draw` draws in one call.
---@class sandbox.SpriteBatch: Object
---@field image sandbox.Picture What the sprites are parts of. You may change it.
local SpriteBatch = {}

---Adds a sprite. A list { x, y, w, h } before the place picks a part of the image.
---@param x? number Where it goes.
---@param y? number Where it goes.
---@param ... number The angle, scale, offset and shear, as for `gfx.draw`.
---@return integer number
---@overload fun(self: sandbox.SpriteBatch, part: number[], x?: number, y?: number, ...: number): integer
function SpriteBatch:add(x, y, ...) end

---Replaces a sprite.
---@param number integer What `add` returned.
---@param x? number Where it goes.
---@param y? number Where it goes.
---@param ... number The angle, scale, offset and shear, as for `gfx.draw`.
---@overload fun(self: sandbox.SpriteBatch, number: integer, part: number[], x?: number, y?: number, ...: number)
function SpriteBatch:set(number, x, y, ...) end

---Sets the colour of the sprites that are added or set from then on.
---@param r number Red, from 0 to 1.
---@param g number Green.
---@param b number Blue.
---@param a? number Opacity; by default 1.
---@overload fun(self: sandbox.SpriteBatch, color: sandbox.Color, alpha?: number)
function SpriteBatch:set_color(r, g, b, a) end

---Removes all the sprites.
function SpriteBatch:clear() end

---The number of sprites.
---@return integer
function SpriteBatch:count() end

---A corner of a mesh: { x, y, u, v, r, g, b, a }. Only x and y are needed; u and v run from 0 to 1 across the image.
---@alias sandbox.Vertex number[]

---Triangles with a colour, and a place in an image, at each corner.
---@class sandbox.Mesh: Object
---@field image? sandbox.Picture What it shows. You may change it.
local Mesh = {}

---A copy of a vertex.
---@param number integer From 1.
---@return sandbox.Vertex
function Mesh:get_vertex(number) end

---Replaces a vertex.
---@param number integer From 1.
---@param vertex sandbox.Vertex The new one.
function Mesh:set_vertex(number, vertex) end

---Replaces all the vertices.
---@param vertices sandbox.Vertex[] The new ones.
function Mesh:set_vertices(vertices) end

---Says in what order the vertices are joined. The order is dropped when the number of vertices changes.
---@param numbers? integer[] Each may come many times. By default all come once, in turn.
function Mesh:set_order(numbers) end

---The number of vertices.
---@return integer
function Mesh:count() end

---Makes images, canvases, fonts, batches and meshes.
---@class sandbox.graphics
local graphics = {}

---Makes an image of transparent pixels, or a copy of an image or a canvas. A side is at most `limits.image_size`.
---@param width integer In pixels.
---@param height integer In pixels.
---@return sandbox.Image
---@overload fun(source: sandbox.Picture): sandbox.Image
function graphics.new_image(width, height) end

---Makes a transparent canvas.
---@param width? integer In pixels; by default the window's.
---@param height? integer In pixels.
---@return sandbox.Canvas
function graphics.new_canvas(width, height) end

---Makes a font whose measures are whole pixels, as in LÖVE. With only a size, it is Go Regular.
---@param asset Asset A TrueType or OpenType file.
---@param size integer Pixels to the em, up to 2,048.
---@return sandbox.Font
---@overload fun(size: integer): sandbox.Font
function graphics.new_font(asset, size) end

---Makes a font from an image that has its letters in one row.
---@param image sandbox.Picture Columns in the colour of its top left pixel separate the letters.
---@param letters string The letters, in their order.
---@param spacing? integer Pixels added to each letter's width.
---@return sandbox.Font
function graphics.new_image_font(image, letters, spacing) end

---Makes an empty batch of sprites.
---@param image sandbox.Picture What they are parts of.
---@return sandbox.SpriteBatch
function graphics.new_batch(image) end

---Makes a mesh.
---@param vertices sandbox.Vertex[] Its corners.
---@param mode? "fan"|"strip"|"triangles"|"points" How they are joined; by default as a fan.
---@param image? sandbox.Picture What it shows.
---@return sandbox.Mesh
function graphics.new_mesh(vertices, mode, image) end

return graphics
