-- Prints the API of the running engine, as a line "API owner name" for each name. A global's owner is _G.
-- What pairs cannot list is found by trying every word that the bindings' source has as a string.
local words = require("words")

local function say(owner, name) print("API " .. owner .. " " .. name) end

local function set_of(text)
  local set = {}
  for word in text:gmatch("%S+") do set[word] = true end
  return set
end

local lua_itself = set_of([[_G _VERSION assert bit collectgarbage coroutine debug dofile error gcinfo getfenv getmetatable io
  ipairs load loadfile loadstring math module newproxy next os package pairs pcall print rawequal rawget rawset require
  select setfenv setmetatable string table tonumber tostring type unpack xpcall]])

local function list(owner, t)
  for name in pairs(t) do say(owner, name) end
end

local function reads(value, word)
  local ok, field = pcall(function() return value[word] end)
  return ok and field ~= nil
end

--- A field that is nil at first still shows, by refusing a value of the wrong type.
local function refuses(object, word)
  local ok = pcall(function() object[word] = coroutine.create(print) end)
  if ok then object[word] = nil end
  return not ok
end

it("lists the globals, with what is in each library and class", function()
  for _, globals in ipairs({ _G, getfenv(1) }) do
    for name, value in pairs(globals) do
      if not lua_itself[name] then say("_G", name) end
      if globals == _G and not lua_itself[name] and type(value) == "table" and value ~= game then list(name, value) end
    end
  end
end)

it("lists the module sandbox.audio", function() list("audio", require("sandbox.audio")) end)

it("lists the module sandbox.graphics", function() list("graphics", require("sandbox.graphics")) end)

it("lists the fields of objects", function()
  local world = game:open(Level)
  local actor = world:spawn(Actor)
  local objects = { game, world, world.level, Object:new(), Widget:new(), game:subsystem(Subsystem), actor }
  for _, class in pairs(_G) do
    if class == Component or type(class) == "table" and rawget(class, "super") == Component then
      table.insert(objects, actor:add_component(class))
    end
  end
  for _, file in ipairs({ "a.png", "a.wav", "a.toml", "a.lua" }) do
    table.insert(objects, assets.soft("probe:" .. file):load())
  end
  local graphics = require("sandbox.graphics")
  local image, font = graphics.new_image(1, 1), graphics.new_font(assets.soft("probe:a.ttf"):load(), 9)
  font:set_fallbacks()
  for _, object in ipairs({
    image, font, graphics.new_canvas(), graphics.new_batch(image), graphics.new_mesh({}, "fan", image),
  }) do
    table.insert(objects, object)
  end
  for _, object in ipairs(objects) do
    for _, word in ipairs(words) do
      if reads(object, word) or refuses(object, word) then say(class_of(object).name, word) end
    end
  end
end)

it("lists the methods of each kind of userdata", function()
  local soft, shared = assets.soft("probe:a.toml"), ptr.make_shared({})
  for owner, value in pairs({
    WeakRef = ref.weak(), StrongRef = ref.strong(), RawRef = ref.raw(), Token = game:after(1, print),
    SharedPointer = shared, WeakPointer = shared:weak(), UniquePointer = ptr.make_unique({}), SoftRef = soft,
    LoadHandle = assets.request({ soft }), LoadToken = game:load_assets({ soft }), HardRef = assets.hard(soft),
    PlayingSound = require("sandbox.audio").play(game, assets.soft("probe:a.wav"):load()),
  }) do
    say("userdata", owner)
    for _, word in ipairs(words) do
      if reads(value, word) then say(owner, word) end
    end
  end
end)

it("lists the keys of results and options", function()
  list("CollectorStats", gc.stats())
  list("PointerStats", ptr.stats())
  for owner, call in pairs({
    CollectorSettings = gc.configure, Expectation = expect_finding,
    OpenOptions = function(options) game:open(Level, options) end,
    SoundOptions = function(options)
      require("sandbox.audio").play(game, assets.soft("probe:a.wav"):load(), options)
      error("accepted")
    end,
  }) do
    for _, word in ipairs(words) do
      local _, problem = pcall(call, { [word] = print })
      if not problem:find("unknown") then say(owner, word) end
    end
  end
end)

-- luassert's words combine without end, so only those that the definitions name are tried.
it("lists the words of luassert that work", function()
  local chains = { ["luassert.Chain"] = assert, ["luassert.SpyChain"] = assert, ["luassert.match"] = match }
  local tables = {
    luassert = assert, ["luassert.spy"] = spy, ["luassert.stub"] = stub, ["luassert.mock"] = mock,
    ["luassert.Spy"] = spy.new(), ["luassert.Stub"] = stub.new(),
  }
  for owner, word in require("luassert_words"):gmatch("(%S+) (%S+)") do
    local _, problem = pcall((chains[owner] or tables[owner])[word] or function() error("unknown modifier") end)
    if not (type(problem) == "string" and problem:find("unknown modifier")) then say(owner, word) end
  end
end)
