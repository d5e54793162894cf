---@meta _
-- Classes and objects. A class and its objects have one type here, so `world:spawn(Enemy)` is an Enemy.

---The base of every class. Put `---@class Enemy: Actor` above a class of your own to give it a type.
---@class Object
---@field name string Writable; by default `Enemy_1`, `Enemy_2`. On a class, the name of the class.
---@field outer? Object The object that it belongs to.
---@field world? World The world in its chain of outers.
---@field super any On a class, its base.
---@field [string] any
Object = {}

---Makes a subclass. Defaults are shared, so create tables in `init`.
---@generic T
---@param self T
---@param name string
---@param defaults? table
---@return T
function Object.extend(self, name, defaults) end

---Makes a plain object or a widget. The fields are copied onto it before `init`.
---`outer` sets its outer, and `permanent = true` roots it for good.
---@generic T
---@param self T
---@param fields? table
---@return T
function Object.new(self, fields) end

---Declares fields that the engine sets to nil when the object in them dies.
---@generic T
---@param self T
---@param name string
---@param ... string
---@return T
function Object.property(self, name, ...) end

---Callback: the object has been made.
function Object:init() end

---Callback: the object is being collected.
function Object:begin_destroy() end

---Callback: every `begin_destroy` of this collection has run.
function Object:finish_destroy() end

---Whether it is of that class or a subclass. Works when dead.
---@param class Object
---@return boolean
function Object:is_a(class) end

---Whether it is live. Works when dead.
---@return boolean
function Object:is_valid() end

---Ends an actor, component, widget or plain object at once. Using it in a later frame is an error.
function Object:destroy() end

---Has a value end with this object, without holding it. When this object dies, an object that it owns is destroyed,
---a level unloaded and a world torn down, and a plain table or function is expected to be collected.
---@generic T
---@param value T What to own. It has one owner: the last to take it.
---@return T value The same value.
function Object:take_ownership(value) end

---Keeps it from being collected. It can still die, and is then a zombie.
function Object:add_to_root() end

---Undoes `add_to_root`.
function Object:remove_from_root() end

---Whether it is in the root set.
---@return boolean
function Object:is_rooted() end

---True for a live object or a `ref` to one; false for anything else, nil included.
---@param value any
---@return boolean
function is_valid(value) end

---The class of an object; nil for any other value.
---@generic T
---@param object T
---@return T
function class_of(object) end

---A number that no other object ever has.
---@param object Object
---@return integer
function object_id(object) end

---The mod that this file belongs to.
---@class sandbox.mod
---@field name string
---@field settings table<string, any> The defaults of mod.toml, with the changes of config.toml and `--set`.
mod = {}
