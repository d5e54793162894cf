-- Each `it` gets a fresh game with the mods loaded, and also fails if it leaves a lifetime bug.
local Coin = require("chase.coin")
local Score = require("chase.score")
local Seeker = require("chase.seeker")

describe("chase", function()
  local player, score

  before_each(function()
    player, score = game.world:find("player"), game:subsystem(Score)
  end)

  it("moves the player with the keys", function()
    local start = player.x
    input.press("right")
    game:step(30)
    assert.is_true(player.x > start + 50)
  end)

  it("scores a coin, and puts out another", function()
    local coin = game.world:actors(Coin)[1]
    player.x, player.y = coin.x, coin.y
    game:step()
    assert.equal(1, score.points)
    assert.is_false(is_valid(coin))
    assert.equal(1, #game.world:actors(Coin))
  end)

  it("pauses with a menu, which can start a new round", function()
    local first_world = game.world
    for _, key in ipairs({ "escape", "down", "return" }) do
      game:step(2)
      input.press(key)
    end
    game:step()
    assert.is_false(is_valid(first_world))
  end)

  it("scores two seekers that crash", function()
    for _ = 1, 2 do
      game.world:spawn(Seeker, { x = 20, y = 200, target = ref.weak(player) })
    end
    game:step()
    assert.equal(3, score.points)
  end)

  it("starts again when the player is caught, and keeps the best score", function()
    local first_world = game.world
    game:emit("scored", 5)
    game.world:spawn(Seeker, { x = player.x, y = player.y })
    game:step(3 * game.tick_rate)
    assert.is_false(is_valid(first_world))
    assert.same({ 0, 5 }, { score.points, score.best })
  end)
end)
