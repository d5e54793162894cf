local geometry = {}

---@alias Point { x: number, y: number }
---@alias Area { x: number, y: number, w: number, h: number } A rectangle, by its top left corner.

---@param a Point
---@param b Point
---@return number
function geometry.distance(a, b)
  return math.sqrt((b.x - a.x) ^ 2 + (b.y - a.y) ^ 2)
end

---@param from Point
---@param to Point
---@return number radians
function geometry.heading(from, to)
  return math.atan2(to.y - from.y, to.x - from.x)
end

---@param from Point
---@param angle number
---@param distance number
---@return number x, number y
function geometry.ahead(from, angle, distance)
  return from.x + math.cos(angle) * distance, from.y + math.sin(angle) * distance
end

---The nearest place to a point where a circle fits in an area.
---@param point Point
---@param radius number
---@param area Area
---@return number x, number y
function geometry.fit(point, radius, area)
  return math.max(area.x + radius, math.min(point.x, area.x + area.w - radius)),
    math.max(area.y + radius, math.min(point.y, area.y + area.h - radius))
end

---@generic T: Point
---@param from Point
---@param candidates T[]
---@param accept? fun(candidate: T): boolean
---@return T? nearest, number distance
function geometry.nearest(from, candidates, accept)
  local nearest, least = nil, math.huge
  for _, candidate in ipairs(candidates) do
    local distance = geometry.distance(from, candidate)
    if distance < least and (not accept or accept(candidate)) then
      nearest, least = candidate, distance
    end
  end
  return nearest, least
end

return geometry
