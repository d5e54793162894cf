Scheduler = { jobs = {} }
function Scheduler.add(job) table.insert(Scheduler.jobs, job) end
function Scheduler.remove(job)
  for i, j in ipairs(Scheduler.jobs) do
    if j == job then return table.remove(Scheduler.jobs, i) end
  end
end

local Buff = Object:extend("Buff")
function Buff:init()
  Scheduler.add(self)
  self:after(1, self.destroy)
end

game:open(Level)
Buff:new()
game:step(500)
