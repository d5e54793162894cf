---@meta _
-- References to objects. Each class names `get` twice: the language server carries T from a call such as
-- ref.weak(enemy) only through the table in the class's first line.

---References that are not ordinary fields.
---@class sandbox.ref
ref = {}

---Does not hold its target. Use it for whatever may die before the holder does.
---@generic T: Object
---@param object T?
---@return WeakRef<T>
---@overload fun(): WeakRef<any>
function ref.weak(object) end

---Holds its target as a root until it lets go, even when the target is dead.
---@generic T: Object
---@param object T?
---@return StrongRef<T>
---@overload fun(): StrongRef<any>
function ref.strong(object) end

---A pointer that the collector cannot see. It dangles once its target is collected.
---@generic T: Object
---@param object T?
---@return RawRef<T>
---@overload fun(): RawRef<any>
function ref.raw(object) end

---Marks a plain table as a struct, like Unreal's USTRUCT. While it is in a property, or in a property's container,
---its fields are cleared as properties are.
---@generic T: table
---@param fields T The table to mark.
---@return T fields The same table.
function ref.struct(fields) end

---@class sandbox.Ref
local Ref = {}

---Changes its target.
---@param object Object|nil
function Ref:set(object) end

---Empties it.
function Ref:reset() end

---Whether its target is live.
---@return boolean
function Ref:is_valid() end

---@class WeakRef<T>: sandbox.Ref, { get: fun(self): T? }
local WeakRef = {}

---Its target, or nil from the moment that dies.
---@return T?
function WeakRef:get() end

---Whether it had a target that is now dead or collected.
---@return boolean
function WeakRef:is_stale() end

---Whether it was never set, or was reset.
---@return boolean
function WeakRef:is_null() end

---@class StrongRef<T>: sandbox.Ref, { get: fun(self): T? }
local StrongRef = {}

---Its target, live or dead.
---@return T?
function StrongRef:get() end

---@class RawRef<T>: sandbox.Ref, { get: fun(self): T? }
local RawRef = {}

---Its target, live or dead. Once that is collected, an error and a `dangling` finding.
---@return T?
function RawRef:get() end

---True until its target is collected.
---@return boolean
function RawRef:is_valid_low_level() end
