local selected

function select_unit(unit)
  selected = unit
end

function describe_selection()
  if is_valid(selected) then return selected.name end
  return "nothing"
end

local world = game:open(Level)
select_unit(world:spawn(Actor:extend("Unit")))
print(describe_selection())
world:find("Unit_1"):destroy()
game:step(400)
print(describe_selection())
