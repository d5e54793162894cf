-- What the language server must make of the definitions. A line that ends in `--: TEXT` must get a
-- diagnostic with that text, and no other line may get one.

---Makes the server name the type of its argument.
---@param _ thread
local function show(_) end

---@class Goblin: Actor
local Goblin = Actor:extend("Goblin", { hp = 3 })

function Goblin:tick(dt)
  show(dt) --: `number`
  self.hp = self.hp - dt
  self:after(1, function(goblin) show(goblin) end) --: `Goblin`
  self:listen(game, "my_own_event", function(goblin) show(goblin) end) --: `Goblin`
  show(self:add_component(Mover).vx) --: `number`
end

---@class Purse: Subsystem
local Purse = Subsystem:extend("Purse")
---@class Banner: Widget
local Banner = Widget:extend("Banner")

local world = game:open(Level:extend("Cave"))
local goblin = world:spawn(Goblin)
show(goblin) --: `Goblin`
show(world:actors(Goblin)) --: `Goblin[]`
show(world:actors()) --: `Actor[]`
show(game:subsystem(Purse)) --: `Purse`
show(Banner:new():add_to_viewport()) --: `Banner`
show(ref.weak(goblin):get()) --: `Goblin?`
show(ref.strong(goblin):get()) --: `Goblin?`
show(ref.weak(goblin):is_valid()) --: `boolean`
show(ptr.make_shared(Purse.name):get()) --: `string?`
show(assert(ref.raw(goblin):get())) --: `Goblin`

---@type WeakRef<Goblin>
local later = ref.weak()
later:set(world:find("goblin"))
later:set(goblin:component(Mover) and goblin or nil)
show(later:get()) --: `Goblin?`
gfx.draw_world(goblin.world)
Object:new({ outer = goblin }):listen(goblin, "destroyed", print)

print(later.hp) --: Undefined field `hp`
world:spawn(Purse) --: `Purse`
input.is_down("spcae") --: Cannot assign
input.is_down("space", "kp+", '"', "\\")
gfx.set_color({ 1, 0, 0 }, 0.5)
gfx.circle("filled", 0, 0, 1) --: Cannot assign
gfx.set_colour(1, 0, 0) --: Undefined field `set_colour`
game:open("cave:levels/pit.toml", { keep = { goblin } })
world:load_level(assets.soft("cave:levels/pit.toml")):unload()
assets.request({ "cave:a.png", assets.soft("cave:b.png") }, function() end):cancel()

describe("specs", function()
  it("have luassert", function()
    local heard = spy.new(function() end)
    game:on("key_pressed", heard)
    heard("a")
    assert.spy(heard).was.called_with(match.is_string())
    assert.spy(heard).was_not_called()
    stub(goblin, "tick").returns(1)
    assert.are_not.same({}, { 1 })
    assert.has_no.errors(function() end)
    assert.is.True(true)
    assert.equl(1, 1) --: Undefined field `equl`
    expect_finding({ kind = "zombie", class = Goblin })
  end)
end)
