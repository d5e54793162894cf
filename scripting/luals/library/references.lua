---@meta _
-- ```lua
-- local enemy = game:open(Level):spawn(Actor)
-- local watched = ref.weak(enemy)
-- enemy:destroy()
-- print(watched:get(), watched:is_stale()) --> nil	true
-- ```
--
-- Counted pointers, strong references and load handles keep their target until the first of these:
--
-- 1. Their `reset` is called, or the `ptr.scope` that owns them ends.
-- 2. A counted value that has the handle as a direct field is freed, and its deleter has run.
-- 3. A collection finds that nothing can reach the handle.
--
-- So a handle that only its own target can reach never lets go. That is reported as a `runaway-strong` for each strong
-- reference in the circle, and otherwise as one `shared-cycle`. What a deleter uses does not count towards a circle.
--
-- A deleter runs once. It sees its own pointer empty, and may make, copy and reset others. An error in it is a
-- `script-error`, and the value is freed all the same. Once 64 deleters are running inside one another, a `reset` waits
-- until its caller returns, so a chain of any length can be freed.

-- Each class names `get` twice: the language server carries T from a call such as ref.weak(enemy) only through the
-- table in the class's first line.

---Makes references to objects that behave differently from an ordinary field. Read one with `get`.
---@class sandbox.ref
ref = {}

---A reference that does not keep its target alive. Use it for whatever may die before the holder does.
---@generic T: Object
---@param object T? A live or dead object, or `nil` for none.
---@return WeakRef<T>
---@overload fun(): WeakRef<any>
function ref.weak(object) end

---A reference that keeps its target from being collected, even when that is dead, wherever it is stored.
---@generic T: Object
---@param object T? A live or dead object, or `nil` for none.
---@return StrongRef<T>
---@overload fun(): StrongRef<any>
function ref.strong(object) end

---A reference that the collector cannot see, like a bare pointer in C++. Reading it is an error once its target has
---been collected.
---@generic T: Object
---@param object T? A live or dead object, or `nil` for none.
---@return RawRef<T>
---@overload fun(): RawRef<any>
function ref.raw(object) end

---Marks a plain table as a struct, like Unreal's USTRUCT. While it is in a property, or in a property's container,
---its fields are cleared as properties are.
---@generic T: table
---@param fields T The table to mark.
---@return T fields The same table.
function ref.struct(fields) end

---What weak, strong and raw references have in common. Reading any other field of one is an error.
---@class sandbox.Ref
local Ref = {}

---Changes its target.
---@param object Object|nil A live or dead object, or `nil` for none.
function Ref:set(object) end

---Empties it.
function Ref:reset() end

---Whether its target is live.
---@return boolean
function Ref:is_valid() end

---What `ref.weak` gives.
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

---What `ref.strong` gives.
---@class StrongRef<T>: sandbox.Ref, { get: fun(self): T? }
local StrongRef = {}

---Its target, live or dead.
---@return T?
function StrongRef:get() end

---What `ref.raw` gives.
---@class RawRef<T>: sandbox.Ref, { get: fun(self): T? }
local RawRef = {}

---Its target, live or dead. Once that is collected, an error and a `dangling` finding.
---@return T?
function RawRef:get() end

---True until its target is collected.
---@return boolean
function RawRef:is_valid_low_level() end
