// Examplemedia generates the art and sounds of the example games, into the repository that it is given.
package main

//go:generate go run . ../..

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: examplemedia REPOSITORY")
		os.Exit(2)
	}
	if err := generate(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// A medium is one generated file, named from its mod's folder.
type medium struct {
	name  string
	write func(*os.File) error
}

func generate(repository string) error {
	const templates = "cmd/sandbox/internal/scaffold/"
	for mod, media := range map[string][]medium{
		"mods/arena": arenaMedia(), templates + "chase/mods/chase": chaseMedia(), templates + "platformer/mods/hop": platformerMedia(),
	} {
		for _, m := range media {
			name := filepath.Join(repository, filepath.FromSlash(mod), filepath.FromSlash(m.name))
			if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
				return err
			}
			file, err := os.Create(name)
			if err != nil {
				return err
			}
			if err := errors.Join(m.write(file), file.Close()); err != nil {
				return err
			}
		}
	}
	return nil
}

func arenaMedia() []medium {
	return []medium{
		{"art/cavern.png", writeCavern},
		{"art/crystal.png", writeCrystal},
		{"sounds/shot.wav", sweep{seconds: 0.08, from: 1100, to: 300, volume: 0.35}.write},
		{"sounds/hit.wav", sweep{seconds: 0.06, from: 260, to: 140, noise: 0.4, volume: 0.6}.write},
		{"sounds/blast.wav", sweep{seconds: 0.35, from: 130, to: 35, noise: 0.7, volume: 1}.write},
		{"sounds/pickup.wav", sweep{seconds: 0.18, from: 600, to: 1500, volume: 0.6}.write},
		{"sounds/warp.wav", sweep{seconds: 0.5, from: 140, to: 1200, noise: 0.1, volume: 0.7}.write},
		{"sounds/hum.wav", writeHum},
	}
}

func chaseMedia() []medium {
	return []medium{{"coin.png", writeFrames(coinFrames()[0])}, {"coin.wav", coinChime().write}}
}

func platformerMedia() []medium {
	return []medium{
		{"art/hero.png", writeFrames(heroFrames()...)},
		{"art/slime.png", writeFrames(slimeFrames()...)},
		{"art/coin.png", writeFrames(coinFrames()...)},
		{"art/tiles.png", writeTiles},
		{"art/sky.png", writeSky},
		{"art/far_hills.png", hills{tall: 110, waves: 2, shade: 's', rim: 'S'}.write},
		{"art/near_hills.png", hills{tall: 64, waves: 3, shade: 'h', rim: 'H'}.write},
		{"art/font.png", writeFont},
		{"sounds/jump.wav", sweep{seconds: 0.14, from: 260, to: 620, volume: 0.4}.write},
		{"sounds/hurt.wav", sweep{seconds: 0.3, from: 300, to: 60, noise: 0.4, volume: 0.7}.write},
		{"sounds/coin.wav", coinChime().write},
		{"sounds/music.wav", music().write},
	}
}
