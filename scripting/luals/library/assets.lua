---@meta _
-- Assets. A path is "mod:folder/file.ext".

---@alias sandbox.AssetSource string|SoftRef|Asset
---@alias sandbox.AssetSources sandbox.AssetSource|sandbox.AssetSource[]|table<string, sandbox.AssetSource>

---A loaded file. There is one for each path, collected like any other object.
---@class Asset: Object
---@field path string
---@field kind "image"|"font"|"sound"|"class"|"data"|"map"
---@field bytes integer
---@field width integer Of an image.
---@field height integer Of an image.
---@field duration number Of a sound, in seconds.
---@field class any Of a Lua file: the class that it returns.
---@field data any Of a TOML or JSON file: its values. Of CSV: a list of rows of strings. Of text: a string. Of a map: its size, layers and objects.
---@field hard table<string, Asset> Of a TOML file: its `[hard]` table, loaded with it.
---@field soft table<string, SoftRef> Of a TOML file: its `[soft]` table.
Asset = {}

---Loads images (PNG, JPEG), fonts (TrueType, OpenType), sounds (WAV, Ogg), classes (Lua) data (TOML, JSON, CSV, text) and maps from Tiled.
---@class sandbox.assets
assets = {}

---A path to an asset. It holds nothing.
---@param path? sandbox.AssetSource
---@return SoftRef
function assets.soft(path) end

---A path to a Lua file, which gives the class in place of the asset.
---@param path? sandbox.AssetSource
---@return SoftRef
function assets.soft_class(path) end

---As a class's default: loads with the first object, and then reads as the asset.
---@param path sandbox.AssetSource
---@return Asset
function assets.hard(path) end

---Loads in the background, and calls `fn` in a later frame. The handle keeps the assets until it lets go.
---@param softs sandbox.AssetSources
---@param fn? fun(assets: table, problem?: string) An asset that failed is false.
---@param priority? number The higher loads first.
---@return LoadHandle
function assets.request(softs, fn, priority) end

---@class Object
local Object = {}

---Loads in the background. This object keeps the assets, and its death cancels the load.
---@generic T
---@param self T
---@param softs sandbox.AssetSources
---@param fn? fun(self: T, assets: table, problem?: string)
---@param priority? number
---@return LoadHandle
function Object.load_assets(self, softs, fn, priority) end

---@class SoftRef
local SoftRef = {}

---Whether it has no path.
---@return boolean
function SoftRef:is_null() end

---Whether it has a path that is not loaded.
---@return boolean
function SoftRef:is_pending() end

---Whether it is loaded.
---@return boolean
function SoftRef:is_valid() end

---Its path.
---@return string
function SoftRef:path() end

---The asset or class if it is loaded, or nil.
---@return Asset|any
function SoftRef:get() end

---Loads the asset or class now. During a frame, that is a `sync-load` warning.
---@return Asset|any
function SoftRef:load() end

---Loads in the background. Store the asset to keep it.
---@param fn fun(asset: Asset|any, problem?: string)
---@param priority? number
---@return LoadHandle
function SoftRef:load_async(fn, priority) end

---@class LoadHandle
local LoadHandle = {}

---Lets go of the assets. The callback still runs.
function LoadHandle:reset() end

---Lets go of the assets, with no callback.
function LoadHandle:cancel() end

---How much has loaded, from 0 to 1.
---@return number
function LoadHandle:progress() end
