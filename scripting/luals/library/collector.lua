---@meta _

---The collector.
---@class sandbox.gc
gc = {}

---Runs a full collection now.
function gc.collect() end

---The number of objects not yet collected, dead ones and subclasses included.
---@param class? Object
---@return integer
function gc.count(class) end

---The objects not yet collected, oldest first.
---@generic T: Object
---@param class T
---@return T[]
---@overload fun(): Object[]
function gc.objects(class) end

---@class sandbox.CollectorStats
---@field live integer
---@field dead integer Dead, and not yet collected.
---@field peak integer The most objects at one time.
---@field created integer
---@field collections integer Finished ones.
---@field last_pause_ms number
---@field longest_pause_ms number

---Counts of objects and collections.
---@return sandbox.CollectorStats
function gc.stats() end

---The path that keeps a value alive, as text. It ignores the running stack.
---@param object Object|table|function|thread|userdata
---@return string?
function gc.why(object) end

---Says that you have finished with a value, without changing it. Whatever still holds it after the grace period is
---reported as a zombie.
---@param value Object|table|function|thread|userdata What should soon be collected.
---@param name? string Its class in the report. By default an object's own class, or else the value's type.
function gc.expect_collected(value, name) end

---Calls `fn` again and again, and raises `growth` or `data-growth` for whatever gains each time. It is for a spec or
---a single script's main chunk. Frames that `fn` steps count, and if something is still gaining after 40 calls, the
---game runs for `report.patience` so that what expires by itself can.
---@param fn fun() One turn that should leave nothing behind, such as opening and closing a menu.
function gc.check_growth(fn) end

---Calls `fn` before each object's `init`.
---@param fn fun(object: Object)
---@return sandbox.Token
function gc.on_create(fn) end

---Calls `fn` for each collected object.
---@param fn fun(name: string, class: Object)
---@return sandbox.Token
function gc.on_delete(fn) end

---Keeps alive the list that `fn` returns before each collection.
---@param name string What reports call it.
---@param fn fun(): Object[]?
---@return sandbox.Token
function gc.referencer(name, fn) end

---@class sandbox.CollectorSettings
---@field interval? number Seconds of game time between collections.
---@field every_frame? boolean
---@field eliminate_garbage? boolean Clear a property that holds a dead object.
---@field slice? integer References traced in one frame; with 0, all.

---Overrides `[gc]` of config.toml.
---@param settings sandbox.CollectorSettings
function gc.configure(settings) end

---Writes a heap snapshot into the folder that `--snapshots` names.
---@param name string
---@return string? file Nil if no folder was given.
---@return string? reason
function gc.snapshot(name) end
