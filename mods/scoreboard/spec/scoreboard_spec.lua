local Score = require("arena.score")
local Scoreboard = require("scoreboard")
local play = require("arena.spec.play")

local function respawn()
  play.tap("k")
  play.run_until(2, play.player)
end

local function scores_left()
  gc.collect()
  return gc.count(Score)
end

describe("the scoreboard", function()
  it("remembers a life's points, but not its score object", function()
    play.take_over().score:add(40, 2)
    respawn()
    local board = gc.objects(Scoreboard)[1]
    assert.are.same({ 40, 0, 40, 2 }, { board.best, board.rows[1].points, board.rows[2].points, board.rows[2].kills })
    assert.are.equal(1, scores_left())
  end)

  it("lists only the last few lives", function()
    for _ = 1, Scoreboard.max_rows + 1 do respawn() end
    assert.are.equal(Scoreboard.max_rows, #gc.objects(Scoreboard)[1].rows)
  end)

  it("holds a dead score after the key 2, and lets go after another", function()
    play.tap("2")
    respawn()
    assert.are.equal(2, scores_left())
    play.tap("2")
    assert.are.equal(1, scores_left())
  end)

  describe("when leaky", function()
    configure_mod("scoreboard", { leaky = true })

    it("keeps the dead player's score as a zombie", function()
      expect_finding({ kind = "zombie", class = "Score" })
      respawn()
      play.take_over()
      play.run(5)
    end)
  end)
end)
