-- Objects pile up in a list that has a new head each time. A pool that fills is no bug.
local Ticket, Gate = Object:extend("Ticket"), Level:extend("Gate")
local head, size = nil, 0
function Gate:begin_play()
  if mod.settings.fixed and size == 50 then return end
  local ticket = Ticket:new({ stamps = { game.frame } })
  ticket.next = head -- finds: growth fault
  head, size = ticket, size + 1
end
game:open(Gate)
