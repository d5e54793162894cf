module(..., package.seeall)

function greet()
  return string.upper(_NAME)
end
