---@meta sandbox.tile_map
-- ```lua fragment
-- local map = game.world.level.map
-- local column, row = map:cell_at(player.x, player.y + 16)
-- map:layer("ground"):set_tile(column, row, 0) -- digs a hole
-- ```

---An actor that shows a map from Tiled, with its top left corner at the actor. When it begins play it gives itself a
---`TileLayer` for each layer, and spawns the map's objects in its level. A subclass that has a `begin_play` must call
---`TileMap.begin_play(self)`.
---@class TileMap: Actor
---@field map Asset The map to show. It is read when the actor begins play.
---@field classes? table<string, Actor|Asset> The class to spawn for each class name that the map's objects have.
local TileMap = {}

---Finds a layer by its name in Tiled.
---@param name string The layer's name.
---@return TileLayer? layer The first layer of that name.
function TileMap:layer(name) end

---Finds the cell under a point of the world.
---@param x number The point's distance to the right.
---@param y number The point's distance down.
---@return integer column Counted from 0, as in Tiled.
---@return integer row Counted from 0.
function TileMap:cell_at(x, y) end

---The part of the world that the map covers, in the form that a camera's `bounds` takes.
---@return number[] bounds `{x, y, w, h}`.
function TileMap:bounds() end

---What the tileset says about a tile.
---@param tile integer A number that `get_tile` gave.
---@return table<string, any> properties A new table of its custom properties.
---@return string class Its class, or "".
function TileMap:tile_properties(tile) end

return TileMap
