package main

import (
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
)

const tileSide = 16

// speckle is a number from 0 to 99 that looks random, and is fixed for each pixel.
func speckle(x, y int) int { return int(uint32(x*7349+y*9151+x*y*131) * 2654435761 >> 16 % 100) }

func earth(x, y int) byte {
	switch n := speckle(x/2, y/2); {
	case n < 9:
		return 'D'
	case n < 15:
		return 'e'
	}
	return 'd'
}

// turf is earth under grass. Edge is the column at which the ground ends, or -1.
func turf(edge int, grassy bool) func(x, y int) byte {
	return func(x, y int) byte {
		switch depth := 3 + speckle(x, 0)%3; {
		case x == edge && grassy && y == 0:
			return '.'
		case x == edge || grassy && y == 0:
			return 'k'
		case !grassy || y > depth+1:
			return earth(x, y)
		case y < depth:
			return 'g'
		case y == depth:
			return 'G'
		}
		return 'D'
	}
}

// writeTiles writes one row: grass and earth, each with a left edge too; a plank; spikes; flowers; a bush; and
// two frames of a flag. A map mirrors the left edges for the right.
func writeTiles(file *os.File) error {
	grounds := []func(x, y int) byte{turf(-1, true), turf(0, true), turf(-1, false), turf(0, false)}
	sketches := []struct {
		top    int
		sketch string
	}{
		{0, "kkkkkkkkkkkkkkkk keeeeeeeeeeeeeek kdYddddddddddYdk kDDDDDDDDDDDDDDk kkkkkkkkkkkkkkkk ..kDk......kDk.. ...k........k..."},
		{8, "...k.......k.... ..kwk.....kwk... ..kmk.....kmk... .kwmMk...kwmMk.. .kmmMk...kmmMk.. kwmmMMk.kwmmMMk. kmmMMMk.kmmMMMk. kkkkkkkkkkkkkkkk"},
		{9, "...w............ ..wyw.......r... ...w.......ryr.. ...G........r... .G.G..g.....G... ..GG..G...G.G.g. ...G..G....GG.G."},
		{8, "......GGGG...... ....GGggggGG.... ..GGgggggggGGG.. .GggggGggggggGG. .GgrgggggGgrggG. GGggggggggggggGG GGGggGGggggGGGGG GGGGGGGGGGGGGGGG"},
		{0, ".yy. .kkkkkk..... .kmkrrrkkkkk .kmkrrrrrrrrk .kmkrwwrrrrk .kmkrrrrrrrrk .kmkkkrrrrkk .kmk..kkkk .kmk .kmk .kmk .kmk .kmk .kMk kMMMk kkkkk"},
		{0, ".yy. .kkk...kkkkk .kmkkkkrrrrrk .kmkrrrrrrrk .kmkrwwrrrrrk .kmkrrrrkkkk .kmkkkkk .kmk .kmk .kmk .kmk .kmk .kmk .kMk kMMMk kkkkk"},
	}
	picture := image.NewNRGBA(image.Rect(0, 0, tileSide*(len(grounds)+len(sketches)), tileSide))
	for i, ground := range grounds {
		fill(picture, image.Rect(i*tileSide, 0, (i+1)*tileSide, tileSide), ground)
	}
	for i, s := range sketches {
		stamp(picture, (len(grounds)+i)*tileSide, s.top, s.sketch)
	}
	return png.Encode(file, picture)
}

const sceneryWidth = 320

// writeSky draws bands from blue to a warm horizon, and clouds.
func writeSky(file *os.File) error {
	const height, band = 256, 16
	picture := image.NewNRGBA(image.Rect(0, 0, sceneryWidth, height))
	puffs := [][3]float64{{50, 70, 11}, {66, 66, 15}, {84, 72, 9}, {200, 46, 8}, {212, 42, 12}, {227, 47, 7}, {270, 104, 7}, {281, 101, 10}}
	for y := range height {
		for x := range sceneryWidth {
			low := min(float64((y+(x+y)%2*2)/band*band)/190, 1) // the checker softens the edge of each band
			shade := color.NRGBA{uint8(92 + 160*low), uint8(160 + 68*low), uint8(232 - 22*low), 255}
			for _, puff := range puffs {
				if math.Hypot(float64(x)-puff[0], 1.4*(float64(y)-puff[1])) < puff[2] && float64(y) < puff[1]+puff[2]/2 {
					shade = paint('w')
				}
			}
			picture.SetNRGBA(x, y, shade)
		}
	}
	return png.Encode(file, picture)
}

// hills is a ridge that repeats from side to side.
type hills struct {
	tall, waves float64
	shade, rim  byte
}

func (h hills) write(file *os.File) error {
	const below = 80 // so that the camera never sees under them
	picture := image.NewNRGBA(image.Rect(0, 0, sceneryWidth, int(h.tall)+below))
	fill(picture, picture.Rect, func(x, y int) byte {
		turn := 2 * math.Pi * float64(x) / sceneryWidth
		switch ridge := h.tall * (0.3 + 0.17*math.Sin(h.waves*turn) + 0.08*math.Sin((2*h.waves+1)*turn+1)); {
		case float64(y) < ridge:
			return '.'
		case float64(y) < ridge+2:
			return h.rim
		}
		return h.shade
	})
	return png.Encode(file, picture)
}
