local function pool() return game.world:find("flyer").streamer.pool end

describe("the chunk streamer", function()
  configure_mod("voxel", { radius = 1 })

  it("reuses the chunks that it leaves behind", function()
    game:step(400)
    assert.equal(9, pool().allocated)
    assert.is_true(pool().reused > 9)
  end)

  it("has every chunk back when its world ends", function()
    game:step(60)
    local chunks = pool()
    game.world:teardown()
    assert.equal(chunks.allocated, #chunks.free)
    assert.equal(0, ptr.stats().blocks)
  end)

  describe("when leaky", function()
    configure_mod("voxel", { leaky = true })

    it("never gets a chunk back", function()
      expect_finding({ kind = "shared-cycle", class = "shared" })
      game:step(400)
      assert.equal(0, pool().reused)
    end)
  end)
end)
