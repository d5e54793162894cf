local cam = require("cam")
configure_mod("cam", { zoom = 2, names = { "a" } })
assert(cam.settings.zoom == 2)

local function travel_while_watching()
  game:subsystem(cam.Cam):watch(game.world:spawn(Actor))
  game:open(Level)
end

describe("a leaky mod", function()
  it("fails: world-leak", travel_while_watching)
  configure_mod("cam", { leaky = true })
  it("keeps the file's settings, which passes", function() assert.same({ leaky = true, zoom = 2, names = { "a" } }, cam.settings) end)
  describe("mended again", function()
    configure_mod("cam", { leaky = false })
    it("passes", travel_while_watching)
  end)
end)

describe("the next block", function()
  it("passes", travel_while_watching)
  it("configuring in an it fails: 'configure_mod' belongs at the top", function() configure_mod("cam", {}) end)
end)
