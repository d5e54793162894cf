local Quest = Subsystem:extend("Quest")
Quest:property("current")
local function begin(world)
  local step = ref.struct{ giver = world:spawn(Actor), foes = { world:spawn(Actor) } }
  step.next = ref.struct{ goal = step.giver, back = step }
  game:subsystem(Quest).current = step
end
begin(game:open(Level))
for _, actor in ipairs(game.world:actors()) do actor:destroy() end
game:step()
local step = game:subsystem(Quest).current
print(step.giver, step.foes[1], step.next.goal, step.next.back == step)
--> nil	false	nil	true
