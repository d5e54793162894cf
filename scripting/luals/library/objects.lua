---@meta _
-- ```lua
-- local Enemy = Actor:extend("Enemy", { hp = 3 })
-- local Boss = Enemy:extend("Boss", { hp = 30 })
--
-- function Boss:begin_play()
--   Boss.super.begin_play(self)
--   self:after(2, self.destroy)
-- end
--
-- local boss = game:open(Level):spawn(Boss, { x = 10 })
-- print(boss.name, boss.hp, boss:is_a(Enemy)) --> Boss_1	30	true
-- ```
--
-- A dead object can be read, written and called until the next frame starts. After that, any use is an error and a
-- `use-after-destroy` finding. The reference notes the exceptions: what "needs a live object" fails as soon as the
-- object is dead, and what "always works" never fails.
--
-- A class may define metamethods such as `__tostring`, `__eq` and `__call`. It is an error to redefine a method of the
-- engine's, unless its entry allows that, or to assign to `outer`, `world` or a component's `owner`.
--
-- A callback is a method that the engine calls if you define it, on the class or on one object. An error in it is
-- reported as a `script-error`, and the call that led to it still returns.

-- A class and its objects have one type here, so `world:spawn(Enemy)` is an Enemy.

---The base of every class. To Lua an object is a table of its own fields; `pairs` does not list `name`, `outer`,
---`world` or `owner`. Put `---@class Enemy: Actor` above a class of your own to give it a type in the editor.
---@class Object
---@field name string By default `Enemy_1`, `Enemy_2` and so on; you may change it. A level is named after its class, and a world after its first level. On a class it is the class's name. Reading it always works.
---@field outer? Object The object that it belongs to. Reading it always works.
---@field world? World The world that it is in: its outer, or that one's outer, and so on.
---@field super any On a class, the class that it extends.
---@field [string] any Any field of your own.
Object = {}

---Makes a subclass. You can extend `Object`, `Actor`, `Component`, `Level`, `Widget`, `Subsystem` and their subclasses.
---@generic T
---@param self T
---@param name string The name that reports show. It need not be unique.
---@param defaults? table Fields that its objects start with. All share the same values, so make tables in `init`. A `name` here names the objects.
---@return T
function Object.extend(self, name, defaults) end

---Makes a plain object or a widget of this class.
---@generic T
---@param self T
---@param fields? table Copied onto it before `init`. `outer` sets its outer. With `permanent = true` it is never collected, and its outer must be `nil` or `game`.
---@return T
function Object.new(self, fields) end

---Declares fields of this class and its subclasses that the engine sets to `nil` when the object in them dies. A list
---or set in such a field loses its dead objects too.
---@generic T
---@param self T
---@param name string A field's name.
---@param ... string More names.
---@return T
function Object.property(self, name, ...) end

---Callback: the object has been made. Components that an actor adds here begin play before it does.
function Object:init() end

---Callback: the object is being collected.
function Object:begin_destroy() end

---Callback: every object that this collection frees has had its `begin_destroy`.
function Object:finish_destroy() end

---Whether it is of a class, or of one of its subclasses. Always works.
---@param class Object The class.
---@return boolean
function Object:is_a(class) end

---Whether it is live. Always works.
---@return boolean
function Object:is_valid() end

---Ends an actor, component, widget or plain object at once. On a dead object it does nothing.
function Object:destroy() end

---Makes a value end when this object dies, in whatever way. An object is then destroyed, a streamed level unloaded, a
---world torn down, and a plain table or function expected to be collected. This does not keep the value alive, so store
---it in a field as usual. Needs a live object. A class may define its own method of this name.
---@generic T
---@param value T What to own. If it has an owner already, this one replaces it.
---@return T value The same value.
function Object:take_ownership(value) end

---Keeps it from being collected. It can still die, and is then reported as a `zombie`. Always works.
function Object:add_to_root() end

---Undoes `add_to_root`, unless the object is permanent. Always works.
function Object:remove_from_root() end

---Whether `add_to_root` is keeping it. Always works.
---@return boolean
function Object:is_rooted() end

---True for a live object or a `ref` to one; false for anything else, `nil` included. Always works.
---@param value any What to test.
---@return boolean
function is_valid(value) end

---The class of an object, or `nil` for any other value. Always works.
---@generic T
---@param object T Any value.
---@return T
function class_of(object) end

---A number that no other object ever has. Always works.
---@param object Object A live or dead object.
---@return integer
function object_id(object) end

---The mod that this file belongs to.
---@class sandbox.mod
---@field name string The mod's name.
---@field settings table<string, any> The defaults in its mod.toml, as changed by config.toml and `--set`.
mod = {}
