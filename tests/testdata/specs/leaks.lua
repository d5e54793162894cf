local Enemy = Actor:extend("Enemy")
local function corpse()
  local enemy = game.world:spawn(Enemy)
  enemy:destroy()
  return enemy
end

describe("locals", function()
  local enemy
  local unmentioned = Object:new()
  local weak = ref.weak(unmentioned)
  local dropped = Object:extend("Dropped"):new()
  before_each(function() enemy = game.world:spawn(Enemy) end)

  it("are not blamed, which passes", function()
    enemy:destroy()
    game:open(Level)
    game:step(400)
  end)
  it("keep objects alive until they are assigned, which passes", function()
    local gone = ref.weak(dropped)
    gc.collect()
    assert.is_true(weak:is_valid() and gone:is_valid())
    dropped = nil
    gc.collect()
    assert.is_false(gone:is_valid())
  end)
  it("that a handler captures are blamed, which fails: zombie", function()
    game:on("ping", function() return enemy end)
    enemy:destroy()
  end)
  it("that a spy has seen are not blamed, which passes", function()
    local seen = spy.new(function() end)
    game:on("ping", seen)
    game:emit("ping", corpse())
    assert.spy(seen).was.called(1)
  end)
end)

describe("findings:", function()
  it("a global fails: zombie", function() KEPT = corpse() end)
  it("a caught use fails: use-after-destroy", function()
    local enemy = corpse()
    game:step()
    pcall(function() return enemy.hp end)
  end)
  it("a callback's error fails: script-error", function()
    game:after(0, function() error("x") end)
    game:step(2)
  end)
  it("an expected one passes", function()
    expect_finding{ kind = "zombie", class = Enemy, count = 2, file = "leaks_spec.lua" }
    KEPT = { corpse(), corpse() }
  end)
  it("an expected warning passes", function()
    expect_finding{ kind = "held-at-quit" }
    KEPT = game.world
  end)
  it("a loose expectation before a strict one passes", function()
    expect_finding{ kind = "zombie" }
    expect_finding{ count = 1 }
    ONE = corpse()
    TWO = { corpse(), corpse() }
  end)
  it("any number without a count passes", function()
    expect_finding{ kind = "zombie", class = "Enemy" }
    ONE = corpse()
    TWO = corpse()
  end)
  it("one that is expected twice passes", function()
    expect_finding{ kind = "zombie" }
    expect_finding{ class = "Enemy", count = 1 }
    ONE = corpse()
  end)
  it("another kind fails: script-error", function()
    expect_finding{ kind = "zombie" }
    ONE = corpse()
    game:after(0, function() error("broken") end)
    game:step()
  end)
  it("a second one fails: zombie", function()
    expect_finding{ kind = "zombie", count = 1 }
    ONE = corpse()
    TWO = corpse()
  end)
  it("a missing one fails: the run was clean", function() expect_finding{ kind = "zombie" } end)
  it("a wrong count fails: class Enemy, count 1", function()
    expect_finding{ count = 2 }
    KEPT = corpse()
  end)
  it("a misspelt kind fails: did you mean 'zombie'", function() expect_finding{ kind = "zombi" } end)
  it("a misspelt field fails: unknown field", function() expect_finding{ knd = "zombie" } end)
end)
