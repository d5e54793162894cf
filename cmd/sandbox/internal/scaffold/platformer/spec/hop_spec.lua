-- Each `it` gets a fresh game, and also fails if it leaves a lifetime bug.
local Hero = require("hop.hero")
local Run = require("hop.run")
local save = require("sandbox.save")
local things = require("hop.things")

local function tap(key)
  input.press(key)
  game:step()
  input.release(key)
  game:step(3)
end

local function hero() return game.world:actors(Hero)[1] end

local function meet(class)
  local thing = game.world:actors(class)[1]
  hero().x, hero().y = thing.x, thing.y
  game:step(70)
end

describe("hop", function()
  local run

  before_each(function()
    run = game:subsystem(Run)
    tap("return")
  end)

  it("runs and jumps, but not while paused", function()
    local x, y = hero().x, hero().y
    input.press("right")
    input.press("space")
    game:step(15)
    assert.is_true(hero().x > x + 20 and hero().y < y - 30)
    tap("escape")
    x = hero().x
    game:step(10)
    assert.equal(x, hero().x)
    tap("escape")
    assert.is_true(hero().x > x)
  end)

  it("scores a coin, and loses a life on spikes", function()
    meet(things.Coin)
    meet(things.Spikes)
    assert.same({ 10, 2 }, { run.score, run.lives })
  end)

  it("goes through both maps, and saves the best score with a name", function()
    meet(things.Flag)
    assert.equal("ridge", game.world.level.name)
    meet(things.Flag)
    input.type_text("Ada")
    tap("return")
    assert.same({ name = "Ada", score = 200 }, save.read("best"))
    assert.equal("Title", game.world.level.name)
  end)
end)
