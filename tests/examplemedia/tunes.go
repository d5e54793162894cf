package main

import (
	"math"
	"os"
	"strconv"
	"strings"
)

// A tune is voices that play together, each a note for every step.
type tune struct {
	secondsPerStep float64
	voices         []voice
}

// A voice's notes are semitones above its pitch, or "-" to let the last one ring.
type voice struct {
	notes         string
	pitch, volume float64
	// bright is the share of the third harmonic, and decay how fast a note dies away.
	bright, decay float64
}

func coinChime() tune {
	return tune{0.06, []voice{{notes: "0 5 - - -", pitch: 988, volume: 0.35, bright: 0.2, decay: 12}}}
}

func music() tune {
	return tune{0.17, []voice{
		{pitch: 392, volume: 0.22, bright: 0.25, decay: 5, notes: `
			0 - 4 7 9 - 7 4   2 - 4 - -3 - - -   0 - 5 9 12 - 9 5   7 - 4 - 2 - - -
			0 - 4 7 12 - 14 12   9 - 7 - 4 - - -   5 4 2 - 7 - -1 -   0 - - - - - - -`},
		{pitch: 98, volume: 0.3, bright: 0.1, decay: 4, notes: `
			0 - 7 - 12 - 7 -   -3 - 4 - 9 - 4 -   5 - 12 - 9 - 12 -   7 - 14 - 11 - 7 -
			0 - 7 - 12 - 7 -   -3 - 4 - 9 - 4 -   5 - 9 - 7 - 11 -   12 - 7 - 0 - - -`},
	}}
}

func (t tune) write(file *os.File) error {
	notes := make([][]string, len(t.voices))
	for i, v := range t.voices {
		notes[i] = strings.Fields(v.notes)
	}
	return writeSound(file, t.secondsPerStep*float64(len(notes[0])), func(now float64) (sum float64) {
		for i, v := range t.voices {
			sum += v.sample(notes[i], now/t.secondsPerStep, t.secondsPerStep)
		}
		return sum
	})
}

func (v voice) sample(notes []string, step, secondsPerStep float64) float64 {
	start, end := int(step), int(step)+1
	for notes[start] == "-" {
		start--
	}
	for end < len(notes) && notes[end] == "-" {
		end++
	}
	semitones, _ := strconv.Atoi(notes[start])
	age, left := (step-float64(start))*secondsPerStep, (float64(end)-step)*secondsPerStep
	phase := 2 * math.Pi * v.pitch * math.Exp2(float64(semitones)/12) * age
	const ramp = 0.005 // a sudden start or end would click
	return (math.Sin(phase) + v.bright*math.Sin(3*phase)) * v.volume * math.Exp(-v.decay*age) * min(1, age/ramp, left/ramp)
}
