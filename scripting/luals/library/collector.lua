---@meta _
-- ```lua
-- local Note = Object:extend("Note")
-- Note:new()
-- print(gc.count(Note)) --> 1
-- gc.collect()
-- print(gc.count(Note)) --> 0
-- ```

---The garbage collector, which frees what nothing refers to.
---@class sandbox.gc
gc = {}

---Runs a full collection now, as `collectgarbage()` does. Inside a `begin_destroy`, a `finish_destroy` or a deleter it
---does nothing.
function gc.collect() end

---The number of objects that have not been collected, dead ones included.
---@param class? Object Only those of this class and its subclasses.
---@return integer
function gc.count(class) end

---The objects not yet collected, oldest first.
---@generic T: Object
---@param class T Only those of this class and its subclasses.
---@return T[]
---@overload fun(): Object[]
function gc.objects(class) end

---What `gc.stats` gives.
---@class sandbox.CollectorStats
---@field live integer Live objects.
---@field dead integer Dead objects that have not been collected.
---@field peak integer The most objects at one time.
---@field created integer All the objects ever made.
---@field collections integer Collections that have finished.
---@field last_pause_ms number The collector's latest pause, in milliseconds.
---@field longest_pause_ms number Its longest.

---Counts of objects and collections.
---@return sandbox.CollectorStats
function gc.stats() end

---The chain of references that keeps a value alive, as text, or `nil` if there is none. The variables of the functions
---that are running do not count.
---@param object Object|table|function|thread|userdata The value.
---@return string?
function gc.why(object) end

---Says that you have finished with a value, without changing it. If something still holds it after `report.grace`
---seconds, that is reported as a `zombie`.
---@param value Object|table|function|thread|userdata What should soon be collected.
---@param name? string Its class in the report, up to 200 letters. By default an object's own class, or else the value's type.
function gc.expect_collected(value, name) end

---Calls a function again and again, and reports whatever gains on each call: `growth` for objects and callbacks, and
---`data-growth` for plain data. Only a spec or the top level of a single script may call it. If nothing gains, it makes
---two calls, and otherwise up to about 1,300, so that a cache can fill. After 40 it also runs the game for
---`report.patience` seconds, so that timers can fire.
---@param fn fun() One turn that should leave nothing behind, such as opening and closing a menu.
function gc.check_growth(fn) end

---Calls a function before each object's `init`.
---@param fn fun(object: Object) It is given the new object.
---@return sandbox.Token
function gc.on_create(fn) end

---Calls a function for each object that is collected.
---@param fn fun(name: string, class: Object) It is given the object's name and class.
---@return sandbox.Token
function gc.on_delete(fn) end

---Keeps a changing set of objects alive.
---@param name string What reports call it.
---@param fn fun(): Object[]? Called before each collection. It returns the objects to keep.
---@return sandbox.Token
function gc.referencer(name, fn) end

---What `gc.configure` takes.
---@class sandbox.CollectorSettings
---@field interval? number Seconds of game time between collections.
---@field every_frame? boolean Whether to collect at the end of every frame.
---@field eliminate_garbage? boolean Whether a property that holds a dead object is cleared.
---@field slice? integer How many references a collection follows in one frame; with 0, all.

---Changes settings of `[gc]` in config.toml for the rest of the run.
---@param settings sandbox.CollectorSettings Those to change.
function gc.configure(settings) end

---Writes the whole heap to NAME.heapsnapshot in the folder that `--snapshots` gives, making the folder and replacing
---the file if need be. It runs no collection.
---@param name string Letters, digits, spaces, `.`, `_` and `-`. It may not start with a dot.
---@return string? file Nil if no folder was given.
---@return string? reason
function gc.snapshot(name) end
