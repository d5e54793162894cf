---@meta _
-- Counted pointers. On why `get` is named twice, see references.lua.

---Counted pointers to plain values, which are freed at once when the count reaches zero. For objects, use `ref`.
---@class sandbox.ptr
ptr = {}

---Shares a value in one block: its bytes stay counted while any weak pointer remains.
---@generic T
---@param value T
---@param bytes? integer
---@return SharedPointer<T>
function ptr.make_shared(value, bytes) end

---Shares a value in two blocks: its bytes go with the last shared pointer, which calls the deleter.
---@generic T
---@param value T
---@param deleter? fun(value: T)
---@param bytes? integer
---@return SharedPointer<T>
function ptr.make_shareable(value, deleter, bytes) end

---A new handle from a value that is shared already.
---@generic T
---@param value T
---@return SharedPointer<T>
function ptr.shared_from(value) end

---Gives a value one owner.
---@generic T
---@param value T
---@param deleter? fun(value: T)
---@return UniquePointer<T>
function ptr.make_unique(value, deleter) end

---Calls `fn(own)`. `own(handle)` returns the handle, and resets it when `fn` ends, by error too.
---@param fn fun(own: fun(handle: any): any): ...
---@return any ... What `fn` returns.
function ptr.scope(fn) end

---@class sandbox.PointerStats
---@field values integer Values not yet freed.
---@field blocks integer Control blocks that any pointer still holds.
---@field allocations integer Blocks ever made.
---@field bytes integer Includes `weak_pinned_bytes`.
---@field weak_pinned_bytes integer Bytes of freed values that weak pointers hold.

---Counts of all counted pointers.
---@return sandbox.PointerStats
function ptr.stats() end

---@class SharedPointer<T>: { get: fun(self): T? }
local SharedPointer = {}

---The value, or nil if this handle is empty.
---@return T?
function SharedPointer:get() end

---Whether this handle holds a value.
---@return boolean
function SharedPointer:is_valid() end

---The number of shared handles to the value.
---@return integer
function SharedPointer:use_count() end

---A new handle, which is counted. Assignment only aliases a handle.
---@return SharedPointer<any>
function SharedPointer:copy() end

---A new handle that is never empty. It is an error if this one is.
---@return SharedPointer<any>
function SharedPointer:to_ref() end

---A pointer that does not keep the value.
---@return WeakPointer
function SharedPointer:weak() end

---Lets go.
function SharedPointer:reset() end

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
