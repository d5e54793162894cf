//go:build !linux

package main

import (
	"math"
	"os"
)

// peakMiB is measured only on Linux.
func peakMiB(*os.ProcessState) float64 { return math.NaN() }
