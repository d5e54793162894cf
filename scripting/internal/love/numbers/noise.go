package numbers

import (
	"math"

	"sandbox/scripting/internal/lua/vm"
)

// permutation is the shuffle of 0 to 255 that Ken Perlin published with his noise. The landscapes
// that games grow from a seed depend on it.
const permutation = "" +
	"\x97\xa0\x89\x5b\x5a\x0f\x83\x0d\xc9\x5f\x60\x35\xc2\xe9\x07\xe1\x8c\x24\x67\x1e\x45\x8e\x08\x63\x25\xf0\x15\x0a\x17\xbe\x06\x94" +
	"\xf7\x78\xea\x4b\x00\x1a\xc5\x3e\x5e\xfc\xdb\xcb\x75\x23\x0b\x20\x39\xb1\x21\x58\xed\x95\x38\x57\xae\x14\x7d\x88\xab\xa8\x44\xaf" +
	"\x4a\xa5\x47\x86\x8b\x30\x1b\xa6\x4d\x92\x9e\xe7\x53\x6f\xe5\x7a\x3c\xd3\x85\xe6\xdc\x69\x5c\x29\x37\x2e\xf5\x28\xf4\x66\x8f\x36" +
	"\x41\x19\x3f\xa1\x01\xd8\x50\x49\xd1\x4c\x84\xbb\xd0\x59\x12\xa9\xc8\xc4\x87\x82\x74\xbc\x9f\x56\xa4\x64\x6d\xc6\xad\xba\x03\x40" +
	"\x34\xd9\xe2\xfa\x7c\x7b\x05\xca\x26\x93\x76\x7e\xff\x52\x55\xd4\xcf\xce\x3b\xe3\x2f\x10\x3a\x11\xb6\xbd\x1c\x2a\xdf\xb7\xaa\xd5" +
	"\x77\xf8\x98\x02\x2c\x9a\xa3\x46\xdd\x99\x65\x9b\xa7\x2b\xac\x09\x81\x16\x27\xfd\x13\x62\x6c\x6e\x4f\x71\xe0\xe8\xb2\xb9\x70\x68" +
	"\xda\xf6\x61\xe4\xfb\x22\xf2\xc1\xee\xd2\x90\x0c\xbf\xb3\xa2\xf1\x51\x33\x91\xeb\xf9\x0e\xef\x6b\x31\xc0\xd6\x1f\xb5\xc7\x6a\x9d" +
	"\xb8\x54\xcc\xb0\x73\x79\x32\x2d\x7f\x04\x96\xfe\x8a\xec\xcd\x5d\xde\x72\x43\x1d\x18\x48\xf3\x8d\x80\xc3\x4e\x42\xd7\x3d\x9c\xb4"

func shuffled(n int) int { return int(permutation[n&255]) }

// luaNoise gives simplex noise in one and two dimensions, and Perlin's in three and four, from 0 to 1.
func luaNoise(c *vm.Call) int {
	var at [4]float64
	count := min(max(c.Count(), 1), len(at))
	for i := range count {
		if at[i] = single(c.Number(i + 1)); !(math.Abs(at[i]) < math.MaxInt32) {
			return c.Return(vm.Number(0.5))
		}
	}
	var n float64
	switch count {
	case 1:
		n = 0.395 * simplexLine(at[0])
	case 2:
		n = 45.23 * simplexPlane(at[0], at[1])
	case 3:
		n = 0.936 * perlin(at[:3])
	default:
		n = 0.87 * perlin(at[:])
	}
	return c.Return(vm.Number(single(float64(n*0.5) + 0.5)))
}

func negatedIf(bit int, n float64) float64 {
	if bit != 0 {
		return -n
	}
	return n
}

// influence is how much a corner at a squared distance counts.
func influence(reach, distanceSquared float64) float64 {
	left := max(reach-distanceSquared, 0)
	return left * left * left * left
}

func simplexLine(x float64) (sum float64) {
	cell := math.Floor(x)
	for corner := range 2 {
		hash, away := shuffled(int(cell)+corner), x-cell-float64(corner)
		sum += float64(influence(1, float64(away*away)) * negatedIf(hash&8, float64(1+hash&7)) * away)
	}
	return sum
}

func simplexPlane(x, y float64) (sum float64) {
	const skew, unskew = 0.366025403, 0.211324865
	shift := float64((x + y) * skew)
	column, row := math.Floor(x+shift), math.Floor(y+shift)
	back := float64((column + row) * unskew)
	x, y = x-column+back, y-row+back
	middle := [2]int{0, 1}
	if x > y {
		middle = [2]int{1, 0}
	}
	for step, corner := range [3][2]int{{0, 0}, middle, {1, 1}} {
		back := float64(float64(step) * unskew)
		u, v := x-float64(corner[0])+back, y-float64(corner[1])+back
		weight := influence(0.5, float64(u*u)+float64(v*v))
		hash := shuffled(int(column) + corner[0] + shuffled(int(row)+corner[1]))
		if hash&4 != 0 {
			u, v = v, u
		}
		sum += float64(weight * (negatedIf(hash&1, u) + negatedIf(hash&2, v+v)))
	}
	return sum
}

// perlin blends the slopes at the corners of the cube, or hypercube, around a point.
func perlin(at []float64) (sum float64) {
	for corner := range 1 << len(at) {
		var away [4]float64
		hash, weight := 0, 1.0
		for axis := len(at) - 1; axis >= 0; axis-- {
			cell, side := math.Floor(at[axis]), corner>>axis&1
			hash, away[axis] = shuffled(int(cell)+side+hash), at[axis]-cell-float64(side)
			weight *= fade(1 - math.Abs(away[axis]))
		}
		sum += float64(weight * slope(hash, away, len(at)))
	}
	return sum
}

func fade(t float64) float64 { return t * t * t * (float64(t*(float64(t*6)-15)) + 10) }

// slope is the height, at an offset, of the one of a fixed set of gradients that a hash picks.
func slope(hash int, away [4]float64, dimensions int) float64 {
	pick := func(first bool, axis, otherwise int) float64 {
		if first {
			return away[axis]
		}
		return away[otherwise]
	}
	if h := hash & 31; dimensions == 4 {
		return negatedIf(h&1, pick(h < 24, 0, 1)) + negatedIf(h&2, pick(h < 16, 1, 2)) + negatedIf(h&4, pick(h < 8, 2, 3))
	}
	h := hash & 15
	second := pick(h == 12 || h == 14, 0, 2)
	if h < 4 {
		second = away[1]
	}
	return negatedIf(h&1, pick(h < 8, 0, 1)) + negatedIf(h&2, second)
}
