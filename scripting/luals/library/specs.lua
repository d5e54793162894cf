---@meta _
-- ```lua spec
-- describe("a dead enemy in a global", function()
--   it("is a zombie", function()
--     expect_finding{ kind = "zombie", class = "Enemy" }
--     last_enemy = game:open(Level):spawn(Actor:extend("Enemy"))
--     last_enemy:destroy()
--     assert.is_false(is_valid(last_enemy))
--   end)
-- end)
-- ```
--
-- Spec files have these names, and so do modules in a folder named spec, specs, test or tests. `require("busted")` and
-- `require("luassert")` give them too. Mods do not have them. Specs also have `dofile` and `loadfile`, for .lua files in
-- the project.

---The kinds of finding and warning.
---@alias sandbox.FindingKind
---| "world-leak"
---| "level-leak"
---| "zombie"
---| "use-after-destroy"
---| "dangling"
---| "runaway-strong"
---| "shared-cycle"
---| "growth"
---| "script-error"
---| "held-at-quit"
---| "sync-load"
---| "weak-pinned-memory"
---| "data-growth"
---| "pile-up"
---| "slow-release"
---| "orphan"
---| "churn"
---| "misspelt"

---What `expect_finding` takes. Give any of these.
---@class sandbox.Expectation
---@field kind? sandbox.FindingKind The finding's kind.
---@field class? string|Object Its class, or that class's name.
---@field count? integer How many objects it is about.
---@field file? string The end of the path of the file that it blames.
---@field line? integer The line that it blames.

---In specs: fails the spec unless its run gives this finding. Without a `count` it excuses every finding or warning
---that fits. With one it excuses only one, so a second leak still fails. In a `describe` body or a hook it applies to
---each spec there. A use after destroy in the spec's own code also raises an error, so wrap that in `assert.has_error`.
---@param finding sandbox.Expectation What to look for.
function expect_finding(finding) end

---In specs: changes a mod's settings for this whole file or `describe`, before the mods load. It overrides config.toml,
---`--set` and the blocks around it, and is checked against mod.toml.
---@param name string The mod.
---@param settings table<string, any> Those to change.
function configure_mod(name, settings) end

---In specs: groups specs, with hooks and settings of their own. Under the name `expose`, its body and `setup` also run
---for the specs after it.
---@param name string It may have #tags.
---@param fn fun() Declares the specs.
function describe(name, fn) end

---In specs: declares one. It gets a fresh game, and fails on a finding that it does not expect.
---@param name string What it checks. It may have #tags.
---@param fn? fun() With none, the spec is pending.
function it(name, fn) end

---In specs: declares one that does not run. Inside an `it`, stops it as pending.
---@param name? string What it will check.
---@param fn? fun() Never called.
function pending(name, fn) end

---In specs: runs before each spec of this block.
---@param fn fun() What to run.
function before_each(fn) end

---In specs: runs after each spec of this block.
---@param fn fun() What to run.
function after_each(fn) end

---In specs: runs before `before_each`. Each spec has a fresh game, so it runs for each.
---@param fn fun() What to run.
function setup(fn) end

---In specs: runs after `after_each`, for each spec.
---@param fn fun() What to run.
function teardown(fn) end

---In specs: runs when this spec ends, even if it fails. Of several, the last runs first.
---@param fn fun() What to run.
function finally(fn) end

---In specs: does nothing, since specs share no state. `sandbox test --shuffle` changes their order.
function randomize() end

context = describe
insulate = describe
expose = describe
spec = it
test = it
lazy_setup = setup
strict_setup = setup
lazy_teardown = teardown
strict_teardown = teardown
