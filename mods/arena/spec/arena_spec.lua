local Bullet = require("arena.actors.bullet")
local Enemy = require("arena.actors.enemy")
local Pickup = require("arena.actors.pickup")
local layout = require("arena.layout")
local play = require("arena.spec.play")

local function count(event)
  local counter = { times = 0 }
  game:on(event, function() counter.times = counter.times + 1 end)
  return counter
end

describe("the autopilot", function()
  it("dies, respawns and travels within 550 frames", function()
    local deaths, spawns = count("player_died"), count("player_spawned")
    game:step(550)
    assert.are.same({ 1, 1, "Pit" }, { deaths.times, spawns.times, game.world.name })
  end)

  it("visits the vault and comes back to the first level", function()
    play.run_until(30, function() return play.player() and play.player().y < layout.vault.y + layout.vault.h end)
    play.run_until(40, function() return game.world.name == "Arena" end)
  end)

  it("stops at the first key, and starts again with p", function()
    local player = play.take_over()
    play.run(1)
    assert.are.same(layout.start, { x = player.x, y = player.y })
    play.tap("p")
    play.run(0.5)
    assert.are_not.same(layout.start, { x = player.x, y = player.y })
  end)
end)

describe("the player", function()
  local player
  before_each(function() player = play.take_over() end)

  for key, way in pairs({ a = -1, left = -1, d = 1, right = 1 }) do
    it("moves with " .. key, function()
      input.press(key)
      play.run(0.5)
      assert.is_true(player.x * way > 50)
    end)
  end

  it("stays inside the walls", function()
    input.press("s")
    play.run(2)
    assert.near(layout.hall.y + layout.hall.h - player.radius, player.y, 5)
  end)

  it("shoots at the mouse, and scores", function()
    local enemy = game.world:spawn(Enemy, { kind = "dart", x = player.x + 80, y = player.y })
    input.move_mouse(game.world:find("camera").camera:to_screen(enemy.x, enemy.y))
    play.tap("space")
    assert.are.equal(1, #game.world:actors(Bullet))
    play.run(0.3)
    assert.is_false(is_valid(enemy))
    assert.are.same({ 15, 1 }, { player.score.points, player.score.kills })
  end)

  it("is healed by a pickup", function()
    player.hp = 1
    game.world:spawn(Pickup, { kind = "health", x = player.x, y = player.y })
    game:step(2)
    assert.are.equal(3, player.hp)
  end)

  it("goes through the portal once it has charged, and keeps the score", function()
    local portal = assert(game.world:find("portal"))
    player.score:add(7)
    player.x, player.y = portal.x, portal.y
    play.run(4)
    assert.are.equal("Arena", game.world.name)
    player.x, player.y = portal.x, portal.y
    play.run_until(1.1, function() return game.world.name == "Pit" end)
    assert.are.equal(player, play.player())
    assert.are.equal(7, player.score.points)
  end)

  it("opens the door by coming near, and finds the vault stocked once a wave", function()
    local function go(x, y)
      player.x, player.y = x, y
      game:step(2)
      return #game.world:levels(), #game.world:actors(Pickup)
    end
    play.run(0.2) -- the first wave starts
    assert.are.same({ 2, 3 }, { go(layout.door.x, layout.door.y + 50) })
    assert.are.same({ 2, 2 }, { go(0, layout.vault.y + 70) })
    assert.are.same({ 1, 0 }, { go(layout.start.x, layout.start.y) })
    assert.are.same({ 2, 0 }, { go(layout.door.x, layout.door.y + 50) })
  end)
end)

describe("the waves", function()
  it("grow when one is beaten", function()
    play.take_over()
    play.run(0.2)
    local first = game.world:actors(Enemy)
    for _, enemy in ipairs(first) do enemy:hurt(math.huge) end
    local waves = count("wave_started")
    play.run_until(2, function() return waves.times == 1 end)
    assert.is_true(#game.world:actors(Enemy) > #first)
  end)
end)
