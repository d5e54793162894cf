// Arenamedia generates the arena's art and sounds, into the mod's folder that it is given.
package main

//go:generate go run . ../../mods/arena

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: arenamedia MOD_FOLDER")
		os.Exit(2)
	}
	if err := generate(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func generate(mod string) error {
	files := []struct {
		name  string
		write func(*os.File) error
	}{
		{"art/cavern.png", writeCavern},
		{"art/crystal.png", writeCrystal},
		{"sounds/shot.wav", sweep{seconds: 0.08, from: 1100, to: 300, volume: 0.35}.write},
		{"sounds/hit.wav", sweep{seconds: 0.06, from: 260, to: 140, noise: 0.4, volume: 0.6}.write},
		{"sounds/blast.wav", sweep{seconds: 0.35, from: 130, to: 35, noise: 0.7, volume: 1}.write},
		{"sounds/pickup.wav", sweep{seconds: 0.18, from: 600, to: 1500, volume: 0.6}.write},
		{"sounds/warp.wav", sweep{seconds: 0.5, from: 140, to: 1200, noise: 0.1, volume: 0.7}.write},
		{"sounds/hum.wav", writeHum},
	}
	for _, f := range files {
		file, err := os.Create(filepath.Join(mod, filepath.FromSlash(f.name)))
		if err != nil {
			return err
		}
		if err := errors.Join(f.write(file), file.Close()); err != nil {
			return err
		}
	}
	return nil
}
