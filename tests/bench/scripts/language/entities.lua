-- Classes with inheritance, an entity list and string states.
local Object = {} Object.__index = Object
function Object:extend() local c = {} c.__index = c c.super = self return setmetatable(c, self) end
function Object:new(...) local o = setmetatable({}, self) o:init(...) return o end
local Entity = Object:extend()
function Entity:init(x, y) self.x, self.y, self.vx, self.vy, self.hp, self.state = x, y, 0, 0, 10, "idle" end
function Entity:move(dt) self.x = self.x + self.vx * dt self.y = self.y + self.vy * dt end
function Entity:distance(other) local dx, dy = other.x - self.x, other.y - self.y return math.sqrt(dx * dx + dy * dy), dx, dy end
function Entity:update(dt) self:move(dt) end
local Enemy = Entity:extend()
Enemy.speed = 40
function Enemy:init(x, y) Enemy.super.init(self, x, y) self.timer = 0 end
function Enemy:update(dt, player)
  local d, dx, dy = self:distance(player)
  if self.state == "idle" then if d < 200 then self.state = "chase" end
  elseif self.state == "chase" then
    self.vx, self.vy = dx / d * self.speed, dy / d * self.speed
    if d < 10 then self.state = "attack" end
  elseif self.state == "attack" then
    self.timer = self.timer + dt
    if self.timer > 1 then self.dead = true end
  end
  self.x = math.max(0, math.min(800, self.x))
  Entity.update(self, dt)
end
local Bullet = Entity:extend()
function Bullet:init(x, y) self.life = 1 Entity.init(self, x, y) self.vx = 100 end
function Bullet:update(dt) self.life = self.life - dt if self.life <= 0 then self.dead = true end self:move(dt) end
local list, player, n = {}, Entity:new(400, 300), 0
for frame = 1, 1500 do
  for _ = 1, 3 do n = n + 1 table.insert(list, (n % 3 == 0 and Enemy or Bullet):new(n * 37 % 800, n * 53 % 600)) end
  for _, e in ipairs(list) do e:update(1 / 60, player) end
  for i = #list, 1, -1 do if list[i].dead then table.remove(list, i) end end
end
print(#list)
