package actors

// A Recording is a decoded sound. It never changes.
type Recording struct {
	SampleRate int
	// Samples has left and right in turn.
	Samples []int16
}

// Seconds returns the recording's length.
func (r *Recording) Seconds() float64 { return float64(len(r.Samples)/2) / float64(r.SampleRate) }

// A Speaker plays recordings, several at once.
type Speaker interface {
	// Play starts a recording at a volume from 0 to 1. One that loops goes on until it is stopped.
	Play(r *Recording, volume float64, loop bool) Voice
}

// A Voice is one playing of a recording. Its methods may be called after it has finished.
type Voice interface {
	SetVolume(volume float64)
	Stop()
}
