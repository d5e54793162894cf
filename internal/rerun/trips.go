package rerun

import "slices"

// travelsByItself reports whether the game has gone on travelling while it played on. Then its own
// travels have told all, and made-up ones would skip whatever it does around them.
func (s *soaking) travelsByItself() bool {
	const enough = 4
	visits := s.run.visits
	return len(visits) >= enough && visits[len(visits)-enough].frame > s.frames
}

// tour returns the levels of the first run's last round trip, and the frames to stay in each.
func (r *Recording) tour() (levels []string, stay int) {
	visits := r.visits
	last := len(visits) - 1
	for i := last - 1; i >= 0; i-- {
		// The longer way round takes in a level that was visited less often.
		if visits[i].level == visits[last].level && !slices.ContainsFunc(visits[:i], func(v visit) bool { return !hasLevel(visits[i:], v.level) }) {
			visits = visits[i+1:]
			break
		}
	}
	for _, v := range visits {
		levels = append(levels, v.level)
	}
	const shortestStay, longestStay = 0.5, 10
	stay = (r.frames - r.visits[0].frame) / len(r.visits)
	return levels, min(max(stay, r.framesIn(shortestStay)), r.framesIn(longestStay))
}

func hasLevel(visits []visit, level string) bool {
	return slices.ContainsFunc(visits, func(v visit) bool { return v.level == level })
}

// roundTrips goes round the levels that the first run travelled to.
func (s *soaking) roundTrips() stretch {
	// A history of the last hundred visits must have the time to fill, however long each one is.
	const fewestLaps, usualLaps, soonestLaps = 16, 256, 6
	levels, stay := s.tour()
	shortest, usual := s.lengths()
	lap := stay * len(levels)
	shortest, usual = max(shortest/lap, fewestLaps), max(usual/lap, fewestLaps)
	if !s.soak.Fixed {
		usual = max(usual, usualLaps)
	}
	laps := max(min(usual/mostCounts, shortest/fewestLaps), 1)
	travel := func(level string) bool { return s.run.game.Scripts().Travel(level) && s.playFrames(stay) }
	return stretch{
		step: func() bool {
			for range laps {
				if slices.ContainsFunc(levels, func(level string) bool { return !travel(level) }) {
					return false
				}
			}
			return true
		},
		soonest: max(soonestLaps, s.framesIn(soonestSettled)/lap/laps), shortest: shortest / laps, usual: usual / laps,
		per: "travel", perStep: float64(laps * len(levels)),
	}
}
