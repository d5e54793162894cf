---@meta _
-- The words of *_spec.lua files, as in busted. Mods do not have them.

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

---@class sandbox.Expectation
---@field kind? sandbox.FindingKind
---@field class? string|Object
---@field count? integer
---@field file? string The end of the site's path.
---@field line? integer

---In specs: fails the spec unless its run gives this finding, and excuses all that fit, or with a `count` one.
---@param finding sandbox.Expectation
function expect_finding(finding) end

---In specs: changes a mod's settings for this file or block, before the mods load.
---@param name string
---@param settings table<string, any>
function configure_mod(name, settings) end

---In specs: groups specs, with hooks and settings of their own.
---@param name string
---@param fn fun()
function describe(name, fn) end

---In specs: declares one. It gets a fresh game, and fails on a finding that it does not expect.
---@param name string
---@param fn? fun() With none, the spec is pending.
function it(name, fn) end

---In specs: declares one that does not run. Inside an `it`, stops it as pending.
---@param name? string
---@param fn? fun()
function pending(name, fn) end

---In specs: runs before each spec of this block.
---@param fn fun()
function before_each(fn) end

---In specs: runs after each spec of this block.
---@param fn fun()
function after_each(fn) end

---In specs: runs before `before_each`. Each spec has a fresh game, so it runs for each.
---@param fn fun()
function setup(fn) end

---In specs: runs after `after_each`, for each spec.
---@param fn fun()
function teardown(fn) end

---In specs: runs when this spec ends, even if it fails.
---@param fn fun()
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
