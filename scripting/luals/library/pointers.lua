---@meta _
-- Counted pointers. On why `get` is named twice, see references.lua.

---Counted pointers, as in C++. A plain value is freed as soon as its last owner lets go. For objects, use `ref`.
---@class sandbox.ptr
ptr = {}

---Gives a value its first shared owner. Its `bytes` count as in use for as long as a weak pointer remains, and after
---`report.grace` seconds that is a `weak-pinned-memory` warning.
---@generic T
---@param value T Anything but an engine object.
---@param bytes? integer The size that reports give it.
---@return SharedPointer<T>
function ptr.make_shared(value, bytes) end

---Gives a value its first shared owner, and a deleter. Its `bytes` are released with the last owner, whatever weak
---pointers remain.
---@generic T
---@param value T Anything but an engine object.
---@param deleter? fun(value: T) Called with the value when it is freed.
---@param bytes? integer The size that reports give it.
---@return SharedPointer<T>
function ptr.make_shareable(value, deleter, bytes) end

---Adds an owner to a table that is shared already. Giving it to `make_shared` again would be an error.
---@generic T
---@param value T The shared table.
---@return SharedPointer<T>
function ptr.shared_from(value) end

---Gives a value one owner, which cannot be copied.
---@generic T
---@param value T Anything but an engine object.
---@param deleter? fun(value: T) Called with the value when it is freed.
---@return UniquePointer<T>
function ptr.make_unique(value, deleter) end

---Calls a function, and resets the handles that it names when it ends, even by an error, last first. A task may wait
---inside.
---@param fn fun(own: fun(handle: any): any): ... It is given `own`. `own(handle)` names a handle and returns it, and `own(nil)` does nothing.
---@return any ... What `fn` returns.
function ptr.scope(fn) end

---What `ptr.stats` gives.
---@class sandbox.PointerStats
---@field values integer Values not yet freed.
---@field blocks integer Control blocks, the records of a value's owners, that some pointer still holds.
---@field allocations integer Blocks ever made.
---@field bytes integer The bytes in use, including `weak_pinned_bytes`.
---@field weak_pinned_bytes integer Bytes of freed values that weak pointers hold.

---Counts of all counted pointers.
---@return sandbox.PointerStats
function ptr.stats() end

---A handle that counts as one owner of a value.
---@class SharedPointer<T>: { get: fun(self): T? }
local SharedPointer = {}

---The value, or nil if this handle is empty.
---@return T?
function SharedPointer:get() end

---Whether this handle holds a value.
---@return boolean
function SharedPointer:is_valid() end

---The number of the value's owners, or 0 if this handle is empty.
---@return integer
function SharedPointer:use_count() end

---A new handle, which adds an owner. An assignment does not: it gives the same handle a second name.
---@return SharedPointer<any>
function SharedPointer:copy() end

---A new handle that is never empty. It is an error if this one is empty, and so is `get` after its `reset`.
---@return SharedPointer<any>
function SharedPointer:to_ref() end

---A pointer that does not keep the value.
---@return WeakPointer
function SharedPointer:weak() end

---Lets go of the value, which is freed if this was its last owner.
function SharedPointer:reset() end

---Watches a shared value without owning it.
---@class WeakPointer
local WeakPointer = {}

---A new shared handle, or nil if the value has been freed.
---@return SharedPointer<any>?
function WeakPointer:pin() end

---Whether the value has not been freed.
---@return boolean
function WeakPointer:is_valid() end

---Lets go of the control block.
function WeakPointer:reset() end

---The one owner of a value.
---@class UniquePointer<T>: { get: fun(self): T? }
local UniquePointer = {}

---The value, or nil if this handle is empty.
---@return T?
function UniquePointer:get() end

---Whether this handle holds a value.
---@return boolean
function UniquePointer:is_valid() end

---Returns a new handle, and empties this one.
---@return UniquePointer<any>
function UniquePointer:move() end

---Frees the value.
function UniquePointer:reset() end

---Always an error: use `move`, or `ptr.make_shared`.
---@deprecated
function UniquePointer:copy() end

---Always an error: use `ptr.make_shared`.
---@deprecated
function UniquePointer:weak() end
