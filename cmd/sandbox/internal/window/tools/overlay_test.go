package tools

import "testing"

func TestTheOverlayShowsTheLinesThatGain(t *testing.T) {
	p := play(t, `local Yard = Level:extend("Yard")
function Yard:begin_play()
  self:every(0.25, function() self:spawn(Actor) end)
  self:every(0.25, function() self:spawn(Actor):after(0.5, Actor.destroy) end)
end
game:open(Yard)`)
	p.ticks(360)
	p.expect("init.lua:3", "+4.0/s")
	p.expectNo("init.lua:4")
}

func TestGhostsAreFoundInALargeHeap(t *testing.T) {
	p := play(t, `local Yard = Level:extend("Yard")
function Yard:begin_play()
  self.ballast = {}
  for i = 1, 30000 do self.ballast[i] = {} end
  local ghost = self:spawn(Actor, { name = "ghost" })
  self:spawn(Actor, { name = "keeper", kept = ghost })
  ghost:destroy()
end
game:open(Yard)`)
	p.ticks(200)
	if ghosts := p.ghostFinder.ghosts; len(ghosts) != 1 || ghosts[0].heldBy != "keeper" {
		t.Errorf("got %+v", ghosts)
	}
}
