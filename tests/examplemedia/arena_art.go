package main

import (
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"os"

	"golang.org/x/image/vector"
)

// writeCavern draws slabs of rock with lava in the cracks, at half the size of the hall.
func writeCavern(file *os.File) error {
	const width, height, slabs, rocks = 520, 320, 70, 4
	colors := color.Palette{
		color.RGBA{20, 13, 20, 255}, color.RGBA{24, 15, 22, 255}, color.RGBA{28, 17, 25, 255}, color.RGBA{32, 20, 27, 255},
		color.RGBA{40, 21, 25, 255}, color.RGBA{54, 25, 24, 255}, color.RGBA{74, 32, 24, 255}, color.RGBA{100, 43, 24, 255},
	}
	random := rand.New(rand.NewPCG(7, 7))
	centres := make([]image.Point, slabs)
	for i := range centres {
		centres[i] = image.Pt(random.IntN(width), random.IntN(height))
	}
	picture := image.NewPaletted(image.Rect(0, 0, width, height), colors)
	for y := range height {
		for x := range width {
			slab, toCrack := slabAt(image.Pt(x, y), centres)
			heat := 3 + math.Sin(float64(x)/60)*math.Cos(float64(y)/45)*1.4 - toCrack*1.3
			shade := slab % rocks
			if heat > 0 {
				shade = min(rocks+int(heat), len(colors)-1)
			}
			picture.SetColorIndex(x, y, uint8(shade))
		}
	}
	return png.Encode(file, picture)
}

// slabAt returns the nearest centre, and the distance to where another is as near.
func slabAt(p image.Point, centres []image.Point) (slab int, toCrack float64) {
	squared := func(v image.Point) float64 { return float64(v.X*v.X + v.Y*v.Y) }
	for i, centre := range centres {
		if squared(p.Sub(centre)) < squared(p.Sub(centres[slab])) {
			slab = i
		}
	}
	own := centres[slab]
	toCrack = math.Inf(1)
	for _, other := range centres {
		if other != own {
			toCrack = min(toCrack, (squared(p.Sub(other))-squared(p.Sub(own)))/(2*math.Sqrt(squared(own.Sub(other)))))
		}
	}
	return slab, toCrack
}

// writeCrystal draws a cut stone of radius 40, seen from above.
func writeCrystal(file *os.File) error {
	const size, facets, outer, inner = 88, 7, 43, 20
	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	corner := func(i int, radius float64) [2]float32 {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / facets)
		return [2]float32{float32(size/2 + cos*radius), float32(size/2 + sin*radius)}
	}
	fill := func(light float64, corners ...[2]float32) {
		shape := vector.NewRasterizer(size, size)
		shape.MoveTo(corners[0][0], corners[0][1])
		for _, c := range corners[1:] {
			shape.LineTo(c[0], c[1])
		}
		shape.ClosePath()
		shade := color.RGBA{uint8(30 + 130*light), uint8(40 + 150*light), uint8(90 + 165*light), 255}
		shape.Draw(picture, picture.Bounds(), image.NewUniform(shade), image.Point{})
	}
	var top [][2]float32
	for i := range facets {
		light := 0.4 + 0.35*math.Cos(2*math.Pi*float64(i)/facets+2.6)
		fill(light, corner(i, inner), corner(i, outer), corner(i+1, outer), corner(i+1, inner))
		top = append(top, corner(i, inner))
	}
	fill(0.9, top...)
	return png.Encode(file, picture)
}
