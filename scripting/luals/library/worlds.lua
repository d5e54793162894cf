---@meta _
-- ```lua
-- local Cave = Level:extend("Cave")
-- function Cave:begin_play() self:spawn(Actor, { name = "bat" }) end
--
-- game:open(Cave)
-- game:step(60)
-- print(game.world:find("bat").name, game.frame) --> bat	60
-- ```
--
-- A world or a level ends at the end of the frame in which you ask for that, or at once if no frame is running.

---The class of `game`. It cannot be extended.
---@class Game: Object
---@field world World The main world; `nil` until the first `open`.
---@field frame integer How many frames have started.
---@field time number Seconds of game time.
---@field tick_rate integer Frames in a second.
Game = {}

---The root of everything. It lasts for the whole run.
---@type Game
game = nil

---The options of `game:open`.
---@class sandbox.OpenOptions
---@field keep? Actor[] Live actors that move to the new world, with their components, timers and tasks. They get no `end_play`.
---@field fields? table Copied onto the level.

---Travels: ends `game.world`, and makes a new main world with this level. The new world is returned at once, but
---spawning into it is an error until the switch, so do that in the level's `begin_play`.
---@param level Level|sandbox.AssetSource A class, or the path of a level's file.
---@param options? sandbox.OpenOptions Actors to keep, and fields for the level.
---@return World
function Game:open(level, options) end

---Makes a second world beside the main one. Travel leaves it alone.
---@param level Level|sandbox.AssetSource A class, or the path, soft reference or asset of a level's file.
---@param fields? table Copied onto the level before its `init`.
---@return World
function Game:create_world(level, fields) end

---The worlds in play, the main one first.
---@return World[]
function Game:worlds() end

---The game's one object of that class, made on first use. It outlasts travel.
---@generic T: Subsystem
---@param class T A subclass of `Subsystem`.
---@return T
function Game:subsystem(class) end

---Runs frames now. Only a spec or the top level of a single script may call it.
---@param frames? integer How many; by default 1.
function Game:step(frames) end

---Ends the run after this frame.
function Game:quit() end

---One or more levels that play together. When it ends, everything in it dies. The class cannot be extended.
---@class World: Object
---@field level Level Its first level.
World = {}

---Makes an actor in `world.level`, and returns it after its `init` and `begin_play`. Needs a live world.
---@generic T: Actor
---@param class T `Actor` or a subclass.
---@param fields? table Copied onto it before its `init`.
---@return T
---@overload fun(self: World, class: Asset, fields?: table): Actor
function World:spawn(class, fields) end

---Its live actors, or those of a class, as a new list in spawn order.
---@generic T: Actor
---@param class T Only those of this class.
---@return T[]
---@overload fun(self: World): Actor[]
function World:actors(class) end

---The first live actor with a name, or `nil`. It looks through all the actors.
---@param name string The actor's `name`.
---@return Actor?
function World:find(name) end

---Adds a level to the world while it plays, which is called streaming. Needs a live world.
---@generic T: Level
---@param level T|sandbox.AssetSource A class, or the path, soft reference or asset of a level's file.
---@param fields? table Copied onto it before its `init`.
---@return T|Level
function World:load_level(level, fields) end

---Its loaded levels. A script's own field of this name takes its place.
---@return Level[]
function World:levels() end

---The world's one object of that class, made on first use. Needs a live world.
---@generic T: Subsystem
---@param class T A subclass of `Subsystem`.
---@return T
function World:subsystem(class) end

---Changes the speed of its `dt`, timers and tasks. Widgets keep the game's time.
---@param scale number 1 is normal. 0 pauses it: it is still drawn, but has no ticks or overlaps.
function World:set_time_scale(scale) end

---What `set_time_scale` was last given. A script's own field of this name takes its place.
---@return number
function World:time_scale() end

---Ends the world and everything in it.
function World:teardown() end

---Actors that load and unload together. Make one with `game:open` or `world:load_level`.
---@class Level: Object
---@field outer World The world that it is in.
---@field world World The world that it is in.
Level = {}

---Callback: it has been loaded. Spawn its actors here.
function Level:begin_play() end

---Callback: once a frame while in play.
---@param dt number Seconds since the last frame.
function Level:tick(dt) end

---Callback: draw with `gfx` here. It runs once a frame while in play, with or without a window.
function Level:draw() end

---Callback: it is about to die, and is still valid. It runs once for each `begin_play`.
---@param reason sandbox.Reason Why it ends.
function Level:end_play(reason) end

---Makes an actor, and returns it after its `init` and `begin_play`. Needs a live level. An actor that is spawned into a
---level that is ending ends with it.
---@generic T: Actor
---@param class T `Actor` or a subclass.
---@param fields? table Copied onto it before its `init`.
---@return T
---@overload fun(self: Level, class: Asset, fields?: table): Actor
function Level:spawn(class, fields) end

---Its live actors, or those of a class, as a new list in spawn order.
---@generic T: Actor
---@param class T Only those of this class.
---@return T[]
---@overload fun(self: Level): Actor[]
function Level:actors(class) end

---Ends a streamed level and its actors. A world's first level cannot be unloaded.
function Level:unload() end
