package main

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"slices"
	"strings"
	"testing/fstest"

	"sandbox/internal/gfx"
	"sandbox/scripting"
)

//go:embed scripts/frame.lua
var busyFrame string

// frame times a frame of a busy game, up to the list of commands that the window is given.
func (b *bench) frame() error {
	const settling, frames = 120, 120
	files, err := frameFiles()
	if err != nil {
		return err
	}
	// Every run does the same work, so each frame counts at its best.
	var times []float64
	for run := range b.runs {
		e, err := newSceneWith(files, b.small, busyFrame)
		if err != nil {
			return err
		}
		game, list := e.Game(), &gfx.Frame{}
		game.Screen.Canvas = list
		e.OnError(func(failure *scripting.Error) { err = failure })
		for range settling {
			game.Step()
		}
		for i := range frames {
			if took := timed(game.Step) / 1e6; run == 0 {
				times = append(times, took)
			} else {
				times[i] = min(times[i], took)
			}
		}
		if err != nil || len(list.Quads) < b.small {
			return errors.Join(err, fmt.Errorf("the last frame drew %d sprites, tiles and particles", len(list.Quads)))
		}
	}
	slices.Sort(times)
	return b.print([][]string{
		{"Map", "Animated sprites", "Particles", "Bodies", "Median frame", "Longest frame"},
		{
			fmt.Sprintf("%d by %[1]d", mapSide), shown(float64(b.small/2), ""), shown(float64(b.small), ""),
			shown(float64((b.small+19)/20), ""), shown(times[frames/2], "ms"), shown(times[frames-1], "ms"),
		},
	})
}

const mapSide = 256

// frameFiles returns a sheet of four frames, and a map with a full background and a solid pit in view.
func frameFiles() (fstest.MapFS, error) {
	sheet := image.NewRGBA(image.Rect(0, 0, 64, 16))
	for i := range 4 {
		shade := color.RGBA{uint8(40 + 60*i), 90, uint8(220 - 50*i), 255}
		draw.Draw(sheet, image.Rect(16*i+1, 1, 16*i+15, 15), image.NewUniform(shade), image.Point{}, draw.Src)
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, sheet); err != nil {
		return nil, err
	}
	var background, ground []string
	for i := range mapSide * mapSide {
		column, row, tile := i%mapSide, i/mapSide, "0"
		if row >= 32 || column == 0 || column == 59 {
			tile = "4"
		}
		background, ground = append(background, fmt.Sprint(1+(column+row)%2)), append(ground, tile)
	}
	layer := func(name string, solid bool, tiles []string) string {
		return fmt.Sprintf(`{"type": "tilelayer", "name": %q, "width": %d, "height": %[2]d, "visible": true, "opacity": 1,
			"properties": [{"name": "solid", "type": "bool", "value": %t}], "data": [%s]}`, name, mapSide, solid, strings.Join(tiles, ","))
	}
	tileMap := fmt.Sprintf(`{"type": "map", "orientation": "orthogonal", "width": %d, "height": %[1]d, "tilewidth": 16, "tileheight": 16,
		"tilesets": [{"firstgid": 1, "name": "sheet", "image": "sheet.png", "imagewidth": 64, "imageheight": 16,
			"tilewidth": 16, "tileheight": 16, "columns": 4, "tilecount": 4}],
		"layers": [%s, %s]}`, mapSide, layer("background", false, background), layer("ground", true, ground))
	return fstest.MapFS{"sheet.png": {Data: encoded.Bytes()}, "map.tmj": {Data: []byte(tileMap)}}, nil
}
