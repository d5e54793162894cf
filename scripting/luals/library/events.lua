---@meta _
-- Timers, tasks and events. A callback lives as long as the object that made it, and does not keep it alive.

---An event of the engine's, or any name of your own.
---@alias sandbox.Event string
---| "end_play" # On anything in play: (object, reason).
---| "destroyed" # On any object, only from `destroy`: (object).
---| "overlap" # On an actor: (other).
---| "bump" # On an actor with a Character or a RigidBody: (other, nx, ny, speed).
---| "jumped" # On an actor with a Character: ().
---| "crushed" # On an actor with a Character: (other).
---| "joint_broke" # On an actor with a Joint: ().
---| "animation_finished" # On an actor with an AnimatedSprite: (name).
---| "particles_finished" # On an actor with Particles: ().
---| "world_begin" # On game: (world).
---| "world_end" # On game: (world, reason).
---| "level_loaded" # On game: (level).
---| "level_unloaded" # On game: (level).
---| "actor_spawned" # On game: (actor).
---| "key_pressed" # On game: (key).
---| "key_released" # On game: (key).

---Cancels a timer, task, subscription, listener or referencer. It holds nothing.
---@class sandbox.Token
local Token = {}

---Ends it. A second call does nothing.
function Token:cancel() end

---@class Object
local Object = {}

---Calls `fn(self)` in the first frame at or after that time, never in this one.
---@generic T
---@param self T
---@param seconds number
---@param fn fun(self: T)
---@return sandbox.Token
function Object.after(self, seconds, fn) end

---Calls `fn(self)` again and again, without drift, at most once a frame.
---@generic T
---@param self T
---@param seconds number
---@param fn fun(self: T)
---@return sandbox.Token
function Object.every(self, seconds, fn) end

---Runs `fn(self)` as a coroutine that can `wait`, starting now.
---@generic T
---@param self T
---@param fn fun(self: T)
---@return sandbox.Token
function Object.start_task(self, fn) end

---Calls `fn(...)` on this object's event, for as long as the object lives: `game:on` is for ever.
---@param event sandbox.Event
---@param fn fun(...: any)
---@return sandbox.Token
function Object:on(event, fn) end

---Calls `fn(self, ...)` on the source's event, until either dies. Neither holds the other.
---@generic T
---@param self T
---@param source Object
---@param event sandbox.Event
---@param fn fun(self: T, ...: any)
---@return sandbox.Token
function Object.listen(self, source, event, fn) end

---Calls the event's handlers in the order added.
---@param event sandbox.Event
---@param ... any
function Object:emit(event, ...) end

---In a task: resumes after that time or, with none, in the next frame.
---@param seconds? number
function wait(seconds) end

---In a task: resumes inside the `emit`. It does not hold the source.
---@param source Object
---@param event sandbox.Event
---@return boolean fired False if the source died or was collected first.
---@return any ... The event's arguments.
function wait_for(source, event) end
