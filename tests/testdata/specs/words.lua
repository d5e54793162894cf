require("busted.runner")()
local busted = require("busted")
local runs = 0

context("busted's words:", function()
  spec("spec passes", function() end)
  test("test passes", function() end)
  busted.it("require gives them, and passes", function() assert.equal(assert, require("luassert")) end)
  pending("pending waits")
  pending("pending with a body waits", function() error("ran") end)
  it("it with no body waits")
  it("pending inside it waits", function() pending("later") error("ran") end)
  it("an assertion fails: expected", function() assert.are.same({ 1 }, { 2 }) end)
  it("an error fails: oops", function() error("oops") end)
  it("a table as an error fails: table value", function() error({}) end)
  it("a hang fails: limits.driver_instructions", function() while true do pcall(function() end) end end)
  it("a loop of frames fails: limits.driver_instructions", function() while true do game:step() end end)
  it("it inside it fails: 'it' belongs at the top", function() it("x", function() end) end)
  it("an error in finally fails: late", function() finally(function() error("late") end) end)
  for _ = 1, 2 do
    it("a fresh state passes", function()
      runs, SEEN = runs + 1, (SEEN or 0) + 1
      assert.same({ 1, 1, 0 }, { runs, _G.SEEN, game.frame })
      game:step()
    end)
  end
end)

describe("hooks:", function()
  for _, hook in ipairs({ setup, lazy_setup, before_each, after_each, teardown }) do
    describe("an error in one", function()
      hook(function() error("in the hook") end)
      describe("with a block inside", function() it("fails: in the hook", function() end) end)
    end)
  end

  describe("setup", function()
    local names
    setup(function() names = { "a", "b" } end)
    describe("runs before an inner body, which", function()
      for _, name in ipairs(names) do it(name .. " passes", function() end) end
    end)
  end)
end)

insulate("insulate", function()
  _G.HIDDEN = true
  it("passes", function() assert.is_true(HIDDEN) end)
end)
expose("expose", function() _G.SHOWN = true end)
it("only what was exposed is seen, which passes", function() assert.same({ true }, { SHOWN, HIDDEN }) end)
