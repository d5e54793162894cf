---@meta _
-- What is in play: actors, components, widgets and subsystems.

---@alias sandbox.Reason "destroyed"|"removed"|"unloaded"|"travel"|"teardown"|"quit"

---A thing in a level. Make one with `world:spawn`.
---@class Actor: Object
---@field outer Level
---@field world World
---@field x number With `y` and `angle`, places its components.
---@field y number
---@field angle number In radians, clockwise.
Actor = {}

---Callback: it has been spawned, and `init` has run.
function Actor:begin_play() end

---Callback: once a frame while in play.
---@param dt number Seconds since the last frame.
function Actor:tick(dt) end

---Callback: once a frame while in play, with or without a window.
function Actor:draw() end

---Callback: once for each `begin_play`. It is still valid here.
---@param reason sandbox.Reason
function Actor:end_play(reason) end

---Adds a component, and returns it.
---@generic T: Component
---@param class T
---@param fields? table
---@return T
function Actor:add_component(class, fields) end

---Its first live component of that class.
---@generic T: Component
---@param class T
---@return T?
function Actor:component(class) end

---Its live components, or those of a class, as a new list.
---@generic T: Component
---@param class T
---@return T[]
---@overload fun(self: Actor): Component[]
function Actor:components(class) end

---A part of an actor. Make one with `actor:add_component`.
---@class Component: Object
---@field outer Actor
---@field owner Actor
---@field world World
Component = {}

---Callback: it has been added, and `init` has run.
function Component:begin_play() end

---Callback: once a frame while in play.
---@param dt number Seconds since the last frame.
function Component:tick(dt) end

---Callback: once a frame while in play, with or without a window.
function Component:draw() end

---Callback: once for each `begin_play`. It is still valid here.
---@param reason sandbox.Reason
function Component:end_play(reason) end

---A part of the user interface. Make one with `Class:new():add_to_viewport()`.
---@class Widget: Object
Widget = {}

---Callback: it has entered the viewport.
function Widget:begin_play() end

---Callback: once a frame while in play.
---@param dt number Seconds since the last frame.
function Widget:tick(dt) end

---Callback: once a frame while in play, with or without a window.
function Widget:draw() end

---Callback: once for each `begin_play`. It is still valid here.
---@param reason sandbox.Reason
function Widget:end_play(reason) end

---Begins its play. The viewport outlasts travel, and draws from the lowest `z` up.
---@generic T
---@param self T
---@param z? number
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

---Callback: once a frame while in play, with or without a window.
function Subsystem:draw() end

---Callback: once for each `begin_play`. It is still valid here.
---@param reason sandbox.Reason
function Subsystem:end_play(reason) end
