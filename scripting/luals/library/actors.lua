---@meta _
-- ```lua
-- local Health = Component:extend("Health", { points = 3 })
-- local Knight = Actor:extend("Knight")
-- function Knight:init() self:add_component(Health) end
--
-- local knight = game:open(Level):spawn(Knight)
-- print(knight:component(Health).points) --> 3
-- ```
--
-- An object is "in play" from its `begin_play` to its `end_play`.

---Why something ends play. "removed" is for a widget that leaves the viewport.
---@alias sandbox.Reason "destroyed"|"removed"|"unloaded"|"travel"|"teardown"|"quit"

---A thing in a level. Make one with `world:spawn`.
---@class Actor: Object
---@field outer Level The level that it is in.
---@field world World The world that it is in.
---@field x number Its place. Adding one of the engine's components sets a missing `x`, `y` or `angle` to 0, and from then on they must be numbers.
---@field y number Its place. Adding one of the engine's components sets a missing `x`, `y` or `angle` to 0, and from then on they must be numbers.
---@field angle number In radians, clockwise.
Actor = {}

---Callback: it has been spawned, and `init` has run.
function Actor:begin_play() end

---Callback: once a frame while in play.
---@param dt number Seconds since the last frame.
function Actor:tick(dt) end

---Callback: draw with `gfx` here. It runs once a frame while in play, with or without a window.
function Actor:draw() end

---Callback: it is leaving play, and is still valid. It runs once for each `begin_play`.
---@param reason sandbox.Reason Why it ends.
function Actor:end_play(reason) end

---Adds a component, and returns it. Needs a live actor.
---@generic T: Component
---@param class T `Component` or a subclass.
---@param fields? table Copied onto it before its `init`.
---@return T
function Actor:add_component(class, fields) end

---Its first live component of a class, or `nil`. An actor that has just died still gives those that died with it.
---@generic T: Component
---@param class T The class to look for.
---@return T?
function Actor:component(class) end

---Its live components, or those of a class, as a new list.
---@generic T: Component
---@param class T Only those of this class.
---@return T[]
---@overload fun(self: Actor): Component[]
function Actor:components(class) end

---A part of an actor. Make one with `actor:add_component`.
---@class Component: Object
---@field outer Actor Its actor.
---@field owner Actor Its actor.
---@field world World The world that it is in.
Component = {}

---Callback: it has been added, and `init` has run.
function Component:begin_play() end

---Callback: once a frame while in play.
---@param dt number Seconds since the last frame.
function Component:tick(dt) end

---Callback: draw with `gfx` here. It runs once a frame while in play, with or without a window.
function Component:draw() end

---Callback: it is leaving play, and is still valid. It runs once for each `begin_play`.
---@param reason sandbox.Reason Why it ends.
function Component:end_play(reason) end

---A part of the user interface. Make one with `Class:new():add_to_viewport()`.
---@class Widget: Object
Widget = {}

---Callback: it has entered the viewport.
function Widget:begin_play() end

---Callback: once a frame while in play.
---@param dt number Seconds since the last frame.
function Widget:tick(dt) end

---Callback: draw with `gfx` here. It runs once a frame while in play, with or without a window.
function Widget:draw() end

---Callback: it is leaving play, and is still valid. It runs once for each `begin_play`.
---@param reason sandbox.Reason Why it ends.
function Widget:end_play(reason) end

---Shows it over the game, which begins its play, and returns it. The viewport outlasts travel. Needs a live widget.
---@generic T
---@param self T
---@param z? number A higher one is drawn on top.
---@return T
function Widget.add_to_viewport(self, z) end

---Calls `end_play("removed")`, and ends the timers, tasks and subscriptions made in `begin_play`. It stays live.
function Widget:remove_from_viewport() end

---Whether it is in the viewport.
---@return boolean
function Widget:is_in_viewport() end

---The one object of its class in a game or world. Get it with `game:subsystem` or `world:subsystem`.
---@class Subsystem: Object
Subsystem = {}

---Callback: it has been asked for, and `init` has run.
function Subsystem:begin_play() end

---Callback: once a frame while in play.
---@param dt number Seconds since the last frame.
function Subsystem:tick(dt) end

---Callback: draw with `gfx` here. It runs once a frame while in play, with or without a window.
function Subsystem:draw() end

---Callback: it is leaving play, and is still valid. It runs once for each `begin_play`.
---@param reason sandbox.Reason Why it ends.
function Subsystem:end_play(reason) end
