-- What suites rely on. The tests run this file on the real luassert too.
local assert, say = require("luassert"), require("say")
local spy, stub = require("luassert.spy"), require("luassert.stub")
local mock, match = require("luassert.mock"), require("luassert.match")

local function fails(f, ...)
  local passed, message = pcall(f, ...)
  if passed then error("this should have failed", 2) end
  return message
end

--- Checks an assertion and its negation, with dots and with underscores.
local function holds(name, ...)
  assert[name](...)
  assert.is[name](...)
  assert["is_" .. name](...)
  fails(assert.is_not[name], ...)
  fails(assert["not_" .. name], ...)
end

local function lacks(name, ...)
  assert.is_not[name](...)
  assert["has_no_" .. name](...)
  fails(assert[name], ...)
end

local function raise(value) return function() error(value) end end
local function nothing() end

holds("true", true) lacks("true", 1) holds("False", false) lacks("false", nil)
holds("truthy", 0) lacks("truthy", false) holds("falsy", nil) lacks("falsy", "")
holds("nil", nil) lacks("nil", false) holds("nil")
for _, value in ipairs({ true, 1, "", {}, nothing, io.stdout, coroutine.create(nothing) }) do
  holds(type(value), value) lacks(type(value), nil)
end
holds("equal", 1, 1) holds("equals", nil, nil) lacks("equal", {}, {}) lacks("equal", 1, "1")
fails(assert.equal, 1) fails(assert.is_not.equal, 1) fails(assert.truthy) fails(assert.wibble, 1)

holds("same", { 1, { a = { 2 } } }, { 1, { a = { 2 } } })
lacks("same", { 1 }, { 1, 2 }) lacks("same", { 1, 2 }, { 1 }) lacks("same", { a = false }, {}) lacks("same", {}, 1)
local always = { __eq = function() return true end }
lacks("same", setmetatable({ 1 }, always), setmetatable({ 2 }, always))
holds("same", { setmetatable({ 1 }, always) }, { setmetatable({ 2 }, always) })
holds("same", { a = 1 }, setmetatable({}, { __index = { a = 1 } }))
local ring, other_ring = {}, {}
ring.next, other_ring.next = ring, other_ring
holds("same", ring, other_ring)
other_ring.extra = 1
lacks("same", ring, other_ring)

holds("near", 1, 1.05, 0.1) holds("near", "1", 2, 1) lacks("near", 1, 1.2, 0.1) fails(assert.near, 1, {}, 1)
holds("matches", "^a.c$", "abc") holds("match", "2", 123) lacks("matches", "a", "abc", 2)
lacks("matches", ".", "abc", 1, true) holds("matches", ".", "a.c", nil, true) fails(assert.matches, "a", nil)
assert.same({ "a", "c" }, { assert.matches("(.)b(.)", "abc") })
holds("unique", { 1, 2, {}, {} }) lacks("unique", { 1, 2, 1 }) lacks("unique", { {}, {} }, true)
holds("returned_arguments", 2, nil, nil) lacks("returned_arguments", 1)
assert.array({ 1, 2 }).has.no.holes()
assert.equal(2, assert.array({ 1, nil, 3 }).has.holes())
assert.array({ 1 }).has.holes(2)

holds("error", raise("x")) holds("errors", raise("x"), "x") lacks("error", nothing) lacks("error", raise("xy"), "x")
holds("error", raise({ code = 1 }), { code = 1 }) holds("error", raise(7), 7) holds("error", raise(nil))
holds("error", raise(setmetatable({}, { __tostring = function() return "x" end })), "x")
assert.equal("x", (assert.has_error(raise("x"))))
holds("error_matches", raise("abc"), "^a") lacks("error_matches", raise("abc"), "^b") lacks("match_error", nothing, "")
assert.equal("b", assert.error.matches(raise("abc"), "a(.)"))
fails(assert.has_no_error, "not a function")

assert.matches("my note", fails(assert.equal, 1, 2, "my note"))
assert.matches("my note", fails(assert.is_true, false, "my note"))
assert.matches("my note", fails(assert.matches, "a", "b", "my note"))
assert.matches("my note", fails(assert.unique, { 1, 1 }, "my note"))
assert.matches("my note", fails(assert.message("my note").is_nil, 1))
assert.matches("my note", fails(assert, false, "my note"))
assert.same({ 1, 2, 3 }, { assert(1, 2, 3) })
assert.same({ code = 1 }, fails(assert, nil, { code = 1 }))

say:set("assertion.has_key.positive", "no %s in there: %s")
say:set("assertion.has_key.negative", "found %s: %s")
assert:register("assertion", "has_key", function(_, arguments)
  arguments.nofmt = { true }
  return arguments[2][arguments[1]] ~= nil
end, "assertion.has_key.positive", "assertion.has_key.negative")
assert:register("assertion", "listed", function(_, arguments)
  local util = require("luassert.util")
  util.tinsert(arguments, 1, util.tremove(arguments, 2))
  return arguments.n == 2 and util.deepcompare(util.deepcopy(arguments[1]), { arguments[2] })
end)
assert.is_listed(1, { 1 })
assert.has.key("a", { a = 1 })
assert.matches("no b in there", fails(assert.has_key, "b", {}))
assert.matches("found a", fails(assert.not_has_key, "a", { a = 1 }))
assert:unregister("assertion", "has_key")
fails(assert.has_key, "a", { a = 1 })
assert:register("modifier", "box", function(state, arguments) rawset(state, "boxed", arguments[1]) end)
assert:register("assertion", "full", function(state) return #rawget(state, "boxed") > 0 end)
assert.box({ 1 }).is.full()
fails(assert.box({}).is.full)

assert:unregister("assertion", "thread")
fails(assert.is_not_thread, 1)

local double = spy.new(function(n) return 2 * n, nil end)
assert.spy(double).was_not_called()
fails(assert.spy(double).was.called)
local argument = { list = { 1 } }
assert.equal(4, (double(2, argument)))
double(3)
argument.list[1] = 9
assert.spy(double).was.called(2)
assert.spy(double).was_not.called(1)
assert.spy(double).was.called_at_least(2)
assert.spy(double).was.called_at_most(2)
assert.spy(double).was_not.called_more_than(2)
assert.spy(double).was_not.called_less_than(2)
assert.spy(double).was.called_with(2, { list = { 1 } })
assert.spy(double).was_not.called_with(2, argument)
assert.spy(double).was.called_with(match._, match.is_ref(argument))
assert.spy(double).was_not.called_with(2)
assert.spy(double).was_not.called_with(3, nil)
assert.spy(double).returned_with(6, nil)
assert.spy(double).was_not.returned_with(5, nil)
assert.equal(argument, double.calls[1].refs[2])
assert.spy(double:clear()).was_not.called()
fails(assert.spy(nothing).was.called) fails(spy.new, 1)

for matcher, values in pairs({
  [match.is_number()] = { 1, "1" }, [match.is_not_nil()] = { false, nil }, [match.is_truthy()] = { 0, false },
  [match.is_near(1, 0.5)] = { 1.5, 2 }, [match.has_match("^a")] = { "ab", {} }, [match.is_same({ 1 })] = { { 1 }, { 2 } },
  [match.is_equal(1)] = { 1, 2 }, [match.is_unique()] = { { 1, 2 }, { 1, 1 } },
  [match.is_any_of(match.is_nil(), match.is_true())] = { true, false },
  [match.is_all_of(match.is_number(), match.is_not.equal(1))] = { 2, 1 },
  [match.is_none_of(match.is_string())] = { 1, "" },
}) do
  assert.is_true(matcher(values[1]))
  assert.is_false(matcher(values[2]))
end
assert:register("matcher", "even", function() return function(n) return n % 2 == 0 end end)
assert.is_true(match.is_not_even()(3))

local function one() return 1 end
local module = { f = one, inner = { g = one } }
local watcher = spy.on(module, "f")
assert.equal(1, module:f())
assert.spy(module.f).was.called_with(match.is_ref(module))
assert.equal(one, watcher:revert())
assert.equal(one, module.f)

stub(module, "f", 5, 6)
assert.same({ 5, 6 }, { module.f() })
module.f.on_call_with(match.is_string()).returns("text").on_call_with(1).invokes(function(n) return n + 1 end)
module.f.by_default.returns(0)
assert.same({ "text", 2, 0 }, { module.f("a"), module.f(1), module.f(2) })
assert.stub(module.f).was.called(4)
module.f:revert()
assert.equal(one, module.f)
stub(module, "absent"):revert()
assert.is_nil(module.absent)
assert.is_nil(stub()())

mock(module)
assert.equal(1, module.inner.g())
assert.spy(module.inner.g).was.called()
mock.clear(module)
assert.spy(module.inner.g).was_not.called()
mock.revert(module)
assert.equal(one, module.inner.g)

local snapshot = assert:snapshot()
assert.is_nil(mock(module, true).f())
assert:set_parameter("TableFormatLevel", 1)
assert:add_formatter(function(value) return value == 41 and "forty-one" or nil end)
assert.matches("forty%-one", fails(assert.equal, 41, 42))
snapshot:revert()
assert.equal(one, module.f)
assert.equal(3, assert:get_parameter("TableFormatLevel"))
assert.no.matches("forty%-one", fails(assert.equal, 41, 42))
