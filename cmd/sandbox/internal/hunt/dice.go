package hunt

import "math/rand/v2"

// dice makes a run's choices.
type dice struct{ *rand.Rand }

// diceFor gives each run of each hunt a sequence of its own.
func diceFor(seed int64, run int) dice {
	mixed := rand.NewPCG(uint64(seed), uint64(run))
	return dice{rand.New(rand.NewPCG(mixed.Uint64(), mixed.Uint64()))}
}

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

// upTo returns a number from 1 to most, small ones about as often as large.
func (d dice) upTo(most int) int {
	doublings := 0
	for 1<<doublings < most {
		doublings++
	}
	return 1 + d.IntN(min(1<<d.IntN(doublings+1), most))
}

func pick[T any](d dice, from []T) T { return from[d.IntN(len(from))] }
