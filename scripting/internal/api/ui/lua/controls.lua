-- Turns keys, gamepads, the mouse and touches into one list of things that a player does.
local ui, shared = ...

local keys = {
  up = { "up", "pad_dpup" },
  down = { "down", "pad_dpdown" },
  left = { "left", "pad_dpleft" },
  right = { "right", "pad_dpright" },
  accept = { "return", "kpenter", "space", "pad_a" },
  back = { "escape", "pad_b" },
}
ui.keys = keys

local MOVES = { up = true, down = true, left = true, right = true }
local FIRST_REPEAT, NEXT_REPEAT = 0.4, 0.12

local function meaning_of(key)
  for meaning, list in pairs(keys) do
    for _, listed in ipairs(list) do
      if listed == key then return meaning end
    end
  end
end

local function stick_direction()
  local x, y = input.axis("leftx"), input.axis("lefty")
  if math.max(math.abs(x), math.abs(y)) < 0.6 then return nil end
  if math.abs(x) > math.abs(y) then return x < 0 and "left" or "right" end
  return y < 0 and "up" or "down"
end

-- The stick is one for all menus, so a push that opens one does not move in it too.
local stick = { direction = nil, due = 0, frame = -1 }

local function stick_move()
  local direction, was_watched = stick_direction(), stick.frame >= game.frame - 1
  stick.frame = game.frame
  if direction ~= stick.direction then
    stick.direction, stick.due = direction, game.time + FIRST_REPEAT
    return was_watched and direction or nil
  elseif direction and game.time >= stick.due then
    stick.due = game.time + NEXT_REPEAT
    return direction
  end
end

--- Lists what the pointer has done in this frame, as { "point" | "press" | "release", x = , y = }, and with
--- `all` the rest too: { "key", key = , meaning = }, { "text", text = } and { "wheel", y = }.
function shared.deeds(all)
  -- Asking also tells a hunt what is worth trying.
  input.pressed("mouse1")
  local events, deeds = shared.delivered(), {}
  for _, event in ipairs(events) do
    local kind, name, x, y = event[1], event[2], event[3], event[4]
    if kind == "move" then
      deeds[#deeds + 1] = { "point", x = x, y = y }
    elseif kind == "touch" or kind == "down" and name == "mouse1" then
      deeds[#deeds + 1] = { "press", x = x, y = y }
    elseif kind == "lift" or kind == "up" and name == "mouse1" then
      deeds[#deeds + 1] = { "release", x = x, y = y }
    elseif all and (kind == "down" or kind == "repeat") then
      local meaning = meaning_of(name)
      if kind == "down" or MOVES[meaning] or not meaning then
        deeds[#deeds + 1] = { "key", key = name, meaning = meaning, on_pad = string.sub(name, 1, 4) == "pad_" }
      end
    elseif all and kind == "text" then
      deeds[#deeds + 1] = { "text", text = name }
    elseif all and kind == "wheel" then
      deeds[#deeds + 1] = { "wheel", y = y }
    end
  end
  if all then
    for _, list in pairs(keys) do
      if list[1] then input.pressed(unpack(list)) end
    end
    local direction = stick_move()
    if direction then deeds[#deeds + 1] = { "key", meaning = direction, on_pad = true } end
  end
  return deeds
end
