//go:build js

// Player is what an exported game runs in a browser. It has none of the commands, to keep the download small.
package main

import (
	"bytes"
	"context"
	"os"
	"syscall/js"

	"sandbox/cmd/sandbox/internal/player"
)

func main() {
	// The page has fetched the game's bundle, and left it here.
	fetched := js.Global().Get("sandboxGame")
	data := make([]byte, fetched.Length())
	js.CopyBytesToGo(data, fetched)
	js.Global().Delete("sandboxGame")
	os.Exit(player.Play(context.Background(), bytes.NewReader(data), int64(len(data))))
}
