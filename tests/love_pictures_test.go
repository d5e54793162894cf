package tests

import (
	"image"
	"path/filepath"
	"testing"
)

// loveCell is the side of a scene's cell in the programs that use common/picture.lua.
const loveCell = 64

// differences counts, for each cell of a picture, the pixels that differ from another's by more than a little.
func differences(a, b image.Image, little int) map[image.Point]int {
	counts := map[image.Point]int{}
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			if distance(colorAt(a, x, y), colorAt(b, x, y)) > little {
				counts[image.Pt(x/loveCell, y/loveCell)]++
			}
		}
	}
	return counts
}

func TestLovePictures(t *testing.T) {
	program(t, "love")
	d := newDisplay(t, 960, 540)
	programs, err := filepath.Glob(filepath.Join(lovePrograms, "picture*.lua"))
	if err != nil || len(programs) == 0 {
		t.Fatal(programs, err)
	}
	for _, file := range programs {
		t.Run(filepath.Base(file), func(t *testing.T) {
			folder, saves := loveGame(t, filepath.Base(file)), t.TempDir()
			_, lovesSaves := d.runLove(t, folder)
			want := readPicture(t, filepath.Join(lovesSaves, "shot.png"))
			shown, _ := d.screenshot(t, folder, "--saves", t.TempDir())
			if got := sandbox(t, folder, "check", "--saves", saves); got.status != 0 {
				t.Fatal(got)
			}
			for where, got := range map[string]image.Image{"in the window": shown, "without one": readPicture(t, filepath.Join(saves, "shot.png"))} {
				if got.Bounds() != want.Bounds() {
					t.Fatalf("%s the picture is %v, and in LÖVE %v", where, got.Bounds(), want.Bounds())
				}
				slight, rough := differences(got, want, 8), differences(got, want, 160)
				for cell, count := range slight {
					// FreeType fits a typeface's letters to whole pixels, so those are only roughly the same.
					if filepath.Base(file) == "picture_text.lua" && cell.Y > 0 {
						count = rough[cell] / 8
					}
					if count > 10 {
						t.Errorf("%s, the cell at %v differs from LÖVE's in %d pixels", where, cell, slight[cell])
					}
				}
			}
		})
	}
}
