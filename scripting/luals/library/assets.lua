---@meta _
-- ```lua
-- assets.request({ tree = "art/tree.png" }, function(loaded, problem) print(loaded.tree, problem) end)
-- game:step() --> false	cannot load "art/tree.png": there is no file art/tree.png
-- ```
--
-- A background load calls back at the start of a later frame, even if all was loaded already: the highest priority
-- first, and then in the order asked. A file is read only once, however many ask for it.

---One file, or a list or table of them.
---@alias sandbox.AssetSource string|SoftRef|Asset
---@alias sandbox.AssetSources sandbox.AssetSource|sandbox.AssetSource[]|table<string, sandbox.AssetSource>

---A loaded file. There is one for each path, and it is collected when nothing holds it.
---@class Asset: Object
---@field path string Its full path, such as "arena:art/tree.png".
---@field kind "image"|"font"|"sound"|"class"|"data"|"map" What sort of file it is.
---@field bytes integer About how much memory its content takes.
---@field width integer Of an image, in pixels.
---@field height integer Of an image, in pixels.
---@field duration number Of a sound, in seconds.
---@field class any Of a Lua file: the class that it returns. Calls that take a class take its asset too, and the asset has its `new` and `extend`.
---@field data any Of TOML or JSON: its values, with dates and times as strings and `null` as `nil`. Of CSV or TSV: a list of rows, each a list of strings. Of text: a string, with plain line ends. Of a map: its size, layers and objects.
---@field hard table<string, Asset> Of a TOML file: the files in its `[hard]` table, which load with it.
---@field soft table<string, SoftRef> Of a TOML file: the files in its `[soft]` table, which do not.
Asset = {}

---Loads images, fonts, sounds, classes, data and maps.
---@class sandbox.assets
assets = {}

---Makes a soft reference: it names a file, but does not load it or keep it loaded.
---@param path? sandbox.AssetSource The file. By default none.
---@return SoftRef
function assets.soft(path) end

---Makes a soft reference to a Lua file, which gives the class wherever another would give the asset.
---@param path? sandbox.AssetSource The file. By default none.
---@return SoftRef
function assets.soft_class(path) end

---Makes a hard reference, for a class's defaults or a table up to three deep in them. The file loads with the class's
---first object, or with the class if that is loaded as an asset, and at once if either has happened. From then on the
---field is the asset. If the file fails to load, so does whatever needs it.
---@param path sandbox.AssetSource The file.
---@return Asset
function assets.hard(path) end

---Loads files in the background. The handle keeps them loaded until it lets go. Until they arrive the game holds `fn`
---and all that it uses, so in an actor prefer `load_assets`.
---@param softs sandbox.AssetSources One file, or a table of them.
---@param fn? fun(assets: table, problem?: string) It is given a table with the keys of `softs`. A file that failed is `false` there, and has a line in `problem`; the others still load. With no `fn`, a failure is a `script-error`.
---@param priority? number The higher loads first.
---@return LoadHandle
function assets.request(softs, fn, priority) end

---@class Object
local Object = {}

---Loads files in the background, and keeps them for as long as this object lives. Its death cancels the load, and `fn`
---does not keep it alive. The handle that is returned keeps nothing. Needs a live object.
---@generic T
---@param self T
---@param softs sandbox.AssetSources One file, or a table of them.
---@param fn? fun(self: T, assets: table, problem?: string) It is given this object, and then the same as for `assets.request`.
---@param priority? number A higher one loads first. Default: 0.
---@return LoadHandle
function Object.load_assets(self, softs, fn, priority) end

---The name of a file, from `assets.soft`. It keeps nothing loaded. Two with the same path are equal.
---@class SoftRef
local SoftRef = {}

---Whether it has no path.
---@return boolean
function SoftRef:is_null() end

---Whether it has a path that is not loaded.
---@return boolean
function SoftRef:is_pending() end

---Whether it is loaded, with all that it needs.
---@return boolean
function SoftRef:is_valid() end

---Its full path.
---@return string
function SoftRef:path() end

---The asset or class if it is loaded, or nil.
---@return Asset|any
function SoftRef:get() end

---Loads the asset or class now, and returns it, or `nil` if there is no path. A failure is an error. Reading a file
---during a frame gives a `sync-load` warning.
---@return Asset|any
function SoftRef:load() end

---Loads in the background. Store the asset to keep it: the handle that is returned keeps nothing.
---@param fn fun(asset: Asset|any, problem?: string) It is given the asset, or `nil` and the reason.
---@param priority? number A higher one loads first. Default: 0.
---@return LoadHandle
function SoftRef:load_async(fn, priority) end

---A load in the background.
---@class LoadHandle
local LoadHandle = {}

---Lets go of the assets. A callback that is still to come is called first.
function LoadHandle:reset() end

---Lets go of the assets, and drops the callback.
function LoadHandle:cancel() end

---The share of the files that have arrived. It never falls, and is 1 from the callback on.
---@return number
function LoadHandle:progress() end
