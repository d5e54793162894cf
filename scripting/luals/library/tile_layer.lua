---@meta sandbox.tile_layer

---One layer of a `TileMap`, which makes it. It draws the layer, and its solid tiles stop characters, bodies and rays.
---@class TileLayer: Component
---@field visible boolean Whether it is drawn. A hidden layer is still solid.
---@field z number A higher one is drawn on top, and layers of one `z` keep Tiled's order. Default: the layer's custom property `z`, or -1, which is behind actors.
---@field color? number[] `{r, g, b [, a]}`, which multiplies the layer's own tint.
---@field layer sandbox.Layers What its solid tiles are, for the masks of characters, bodies and rays. A custom property `layer` sets it.
local TileLayer = {}

---Reads a cell.
---@param column integer Counted from 0.
---@param row integer Counted from 0.
---@return integer tile The tile's number in the map, or 0 for an empty cell or one outside the layer.
---@return boolean flip_x Whether it is mirrored from left to right.
---@return boolean flip_y Whether it is upside down.
---@return boolean flip_diagonal Whether its rows and columns are swapped.
function TileLayer:get_tile(column, row) end

---Changes a cell, and with it what is solid. The map's asset stays as it is.
---@param column integer Counted from 0.
---@param row integer Counted from 0.
---@param tile integer A tile's number, or 0 to empty the cell.
---@param flip_x? boolean Mirrors it from left to right.
---@param flip_y? boolean Turns it upside down.
---@param flip_diagonal? boolean Swaps its rows and columns.
---@return boolean changed False for a cell outside the layer.
function TileLayer:set_tile(column, row, tile, flip_x, flip_y, flip_diagonal) end

return TileLayer
