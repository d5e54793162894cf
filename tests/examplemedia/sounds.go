package main

import (
	"math"
	"math/rand/v2"
	"os"

	"github.com/go-audio/wav"
)

const sampleRate = 11025

// A sweep is a tone that glides between two pitches as it fades, with a share of noise.
type sweep struct {
	seconds, from, to, noise, volume float64
}

func (s sweep) write(file *os.File) error {
	random := rand.New(rand.NewPCG(1, 1))
	var phase, rumble float64
	return writeSound(file, s.seconds, func(t float64) float64 {
		done := t / s.seconds
		phase += 2 * math.Pi * s.from * math.Pow(s.to/s.from, done) / sampleRate
		rumble += (2*random.Float64() - 1 - rumble) * 0.4
		attack := min(1, t/0.004) // a sudden start would click
		return (math.Sin(phase)*(1-s.noise) + rumble*s.noise) * attack * (1 - done) * s.volume
	})
}

// writeHum writes one second of whole cycles, so that it loops without a seam.
func writeHum(file *os.File) error {
	return writeSound(file, 1, func(t float64) (sum float64) {
		for _, pitch := range []float64{55, 82, 110, 111} {
			sum += math.Sin(2*math.Pi*pitch*t) / 5
		}
		return sum
	})
}

// writeSound samples a wave, whose values are from -1 to 1, in order of time.
func writeSound(file *os.File, seconds float64, wave func(t float64) float64) error {
	const bits, channels, pcm = 16, 1, 1
	encoder := wav.NewEncoder(file, sampleRate, bits, channels, pcm)
	for i := range int(seconds * sampleRate) {
		if err := encoder.WriteFrame(int16(wave(float64(i)/sampleRate) * math.MaxInt16)); err != nil {
			return err
		}
	}
	return encoder.Close()
}
