package core

// A Clock is the time that a LÖVE game reads. It goes on by one step a frame, whatever the wall clock does.
type Clock struct {
	// Step is the length of a frame in seconds.
	Step float64
	// frames counts the steps taken, and ahead is the time that loops which waited for the clock added.
	frames int
	ahead  float64
	// polls counts the readings since the frame began.
	polls int
}

const (
	// freePolls is how often a frame can read the clock and get the same time.
	freePolls = 1000
	// pollSeconds is how far each further reading moves it, so that a loop which waits for it ends.
	pollSeconds = 2e-6
)

func (c *Clock) intoFrame() float64 { return float64(float64(max(c.polls-freePolls, 0)) * pollSeconds) }

// Read returns the seconds since the game started.
func (c *Clock) Read() float64 { return float64(float64(c.frames)*c.Step) + c.ReadAhead() }

// ReadAhead returns how far the clock is ahead of game time.
func (c *Clock) ReadAhead() float64 {
	c.polls++
	return c.ahead + c.intoFrame()
}

// Advance starts the next frame.
func (c *Clock) Advance() {
	c.frames, c.ahead, c.polls = c.frames+1, c.ahead+max(c.intoFrame()-c.Step, 0), 0
}
