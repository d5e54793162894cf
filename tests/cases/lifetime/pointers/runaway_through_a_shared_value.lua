local Job = Object:extend("Job")

function Job:init()
  self.state = ptr.make_shared({})
  self.state:get().job = ref.strong(self) --! runaway-strong Job
end

Job:new()
