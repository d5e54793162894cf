---@meta _
-- The game, its worlds and their levels.

---The class of `game`.
---@class Game: Object
---@field world World The main world; nil until the first `open`.
---@field frame integer Frames started.
---@field time number Seconds of game time.
---@field tick_rate integer Frames in a second.
Game = {}

---The root of everything. It lasts for the whole run.
---@type Game
game = nil

---@class sandbox.OpenOptions
---@field keep? Actor[] Actors that move to the new world, with no `end_play`.
---@field fields? table Copied onto the level.

---Travels: at the end of the frame, tears down `game.world` and makes a new one with that level.
---Spawn into it from the level's `begin_play`.
---@param level Level|sandbox.AssetSource A class, or the path of a level's file.
---@param options? sandbox.OpenOptions
---@return World
function Game:open(level, options) end

---Makes a second world beside the main one. Travel leaves it alone.
---@param level Level|sandbox.AssetSource
---@param fields? table
---@return World
function Game:create_world(level, fields) end

---The worlds in play, the main one first.
---@return World[]
function Game:worlds() end

---The game's one object of that class, made on first use. It outlasts travel.
---@generic T: Subsystem
---@param class T
---@return T
function Game:subsystem(class) end

---Runs frames now. Only a spec or a single script's main chunk may call it.
---@param frames? integer One by default.
function Game:step(frames) end

---Ends the run after this frame.
function Game:quit() end

---Levels that play together. When it ends, everything in it dies.
---@class World: Object
---@field level Level Its first level.
World = {}

---Spawns into `world.level`, and returns the actor after its `init` and `begin_play`.
---@generic T: Actor
---@param class T
---@param fields? table
---@return T
---@overload fun(self: World, class: Asset, fields?: table): Actor
function World:spawn(class, fields) end

---Its live actors, or those of a class, as a new list in spawn order.
---@generic T: Actor
---@param class T
---@return T[]
---@overload fun(self: World): Actor[]
function World:actors(class) end

---The first live actor of that name.
---@param name string
---@return Actor?
function World:find(name) end

---Streams a level in, and returns it.
---@generic T: Level
---@param level T|sandbox.AssetSource
---@param fields? table
---@return T|Level
function World:load_level(level, fields) end

---Its loaded levels.
---@return Level[]
function World:levels() end

---The world's one object of that class, made on first use.
---@generic T: Subsystem
---@param class T
---@return T
function World:subsystem(class) end

---Scales its `dt`, timers and tasks. 0 stops them, with its ticks and overlaps.
---@param scale number
function World:set_time_scale(scale) end

---The scale of its time.
---@return number
function World:time_scale() end

---Ends it, at the end of the frame.
function World:teardown() end

---Actors that load and unload together. Make one with `game:open` or `world:load_level`.
---@class Level: Object
---@field outer World
---@field world World
Level = {}

---Callback: it has been loaded. Spawn its actors here.
function Level:begin_play() end

---Callback: once a frame while in play.
---@param dt number Seconds since the last frame.
function Level:tick(dt) end

---Callback: once a frame while in play, with or without a window.
function Level:draw() end

---Callback: once for each `begin_play`. It is still valid here.
---@param reason sandbox.Reason
function Level:end_play(reason) end

---Spawns an actor, and returns it after its `init` and `begin_play`.
---@generic T: Actor
---@param class T
---@param fields? table
---@return T
---@overload fun(self: Level, class: Asset, fields?: table): Actor
function Level:spawn(class, fields) end

---Its live actors, or those of a class, as a new list in spawn order.
---@generic T: Actor
---@param class T
---@return T[]
---@overload fun(self: Level): Actor[]
function Level:actors(class) end

---Streams it out, at the end of the frame. A world's first level cannot be unloaded.
function Level:unload() end
