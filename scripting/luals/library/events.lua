---@meta _
-- ```lua
-- local Lair = Level:extend("Lair")
--
-- function Lair:begin_play()
--   self:start_task(function(lair)
--     wait_for(lair:spawn(Actor, { name = "boss" }), "destroyed")
--     wait(1)
--     print("cleared in frame", game.frame)
--   end)
-- end
--
-- game:open(Lair):find("boss"):destroy()
-- game:step(60) --> cleared in frame	60
-- ```
--
-- Every object has these methods, `game` included. The object owns the timer, task or subscription that it makes. That
-- ends when its owner dies, and never keeps its owner alive, even if the function uses it. All but `emit` need a live
-- object.

---An event of the engine's, or any name of your own.
---@alias sandbox.Event string
---| "end_play" # (object, reason), on anything in play, after its `end_play`.
---| "destroyed" # (object), on any object. Only `destroy` fires it: an unload or a travel does not.
---| "overlap" # (other), on an actor whose collider has begun to overlap that of another.
---| "bump" # (other, nx, ny, speed), on an actor whose Character or RigidBody hits another. `nx, ny` points out of the surface, so a landing has `ny == -1`.
---| "jumped" # On an actor whose Character jumps, at once or on landing.
---| "crushed" # (other), on an actor whose Character a moving solid squeezes against something.
---| "joint_broke" # On an actor whose Joint has passed its `break_force`.
---| "animation_finished" # (name), on an actor whose AnimatedSprite has ended an animation that does not loop.
---| "particles_finished" # On an actor whose Particles have all gone, if their `rate` is 0.
---| "world_begin" # (world), on `game`, before the level's `begin_play`.
---| "world_end" # (world, reason), on `game`, before anything in the world ends play.
---| "level_loaded" # (level), on `game`, after a streamed level's `begin_play`.
---| "level_unloaded" # (level), on `game`, after `unload` has ended it.
---| "actor_spawned" # (actor), on `game`, after its `begin_play`, if it is still live.
---| "key_pressed" # (key), on `game`, at the start of a frame. `input.events()` has more.
---| "key_released" # (key), on `game`, at the start of a frame.

---Cancels a timer, task, tween, subscription, listener or referencer. It keeps nothing alive, so it is safe to store.
---@class sandbox.Token
local Token = {}

---Ends it. This always works, and a second call does nothing.
function Token:cancel() end

---@class Object
local Object = {}

---Calls a function once, in the first frame at or after a time, and never in this frame.
---@generic T
---@param self T
---@param seconds number How long to wait.
---@param fn fun(self: T) It is given this object.
---@return sandbox.Token
function Object.after(self, seconds, fn) end

---Calls a function again and again, without drift, at most once a frame.
---@generic T
---@param self T
---@param seconds number The time between calls.
---@param fn fun(self: T) It is given this object.
---@return sandbox.Token
function Object.every(self, seconds, fn) end

---Starts a task now: a function that can `wait`. One that destroys its own owner runs on to its next wait.
---@generic T
---@param self T
---@param fn fun(self: T) It is given this object.
---@return sandbox.Token
function Object.start_task(self, fn) end

---Subscribes to an event of this object, for as long as this object lives. So `game:on` lasts for ever, with all that
---the function uses: prefer `listen`.
---@param event sandbox.Event The event's name.
---@param fn fun(...: any) It is given the event's arguments.
---@return sandbox.Token
function Object:on(event, fn) end

---Subscribes to an event of another object, until either dies. Neither keeps the other alive.
---@generic T
---@param self T
---@param source Object The object that emits the event.
---@param event sandbox.Event The event's name.
---@param fn fun(self: T, ...: any) It is given this object, and then the event's arguments.
---@return sandbox.Token
function Object.listen(self, source, event, fn) end

---Calls an event's handlers, in the order in which they were added. One that is added meanwhile misses it, and one that
---is cancelled meanwhile is skipped.
---@param event sandbox.Event The event's name.
---@param ... any The arguments for the handlers.
function Object:emit(event, ...) end

---Pauses a task. It works inside `pcall`, `ptr.scope`, metamethods and iterators, but not inside `table.sort`,
---`gsub`, a callback or another coroutine.
---@param seconds? number By default until the next frame, as a bare `coroutine.yield()` does.
function wait(seconds) end

---Pauses a task until an event, and goes on inside the `emit`. It does not keep the source alive.
---@param source Object The object that emits the event.
---@param event sandbox.Event The event's name.
---@return boolean fired False if the source died or was collected first.
---@return any ... The event's arguments.
function wait_for(source, event) end
