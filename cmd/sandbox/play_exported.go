//go:build !headless

package main

import (
	"context"
	"os"

	"sandbox/cmd/sandbox/internal/bundle"
	"sandbox/cmd/sandbox/internal/player"
)

const hasWindow = true

// playIfExported ends the process after playing its game, if this program is an exported game.
func playIfExported(ctx context.Context) {
	if self, err := os.Executable(); err == nil {
		if data := bundle.OfProgram(self); data != nil {
			os.Exit(player.Play(ctx, data, data.Size()))
		}
	}
}
