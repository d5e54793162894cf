package wasm

import "strings"

// CompilerFlags returns the -gcflags for go build. Inlining everywhere would add a sixth to the download, so it
// is only for what runs in every frame.
func CompilerFlags() []string {
	flags := []string{"-gcflags=all=-l -dwarf=false"}
	for pattern := range strings.FieldsSeq(hotPackages) {
		flags = append(flags, "-gcflags="+pattern+"=-dwarf=false") // of two that match, Go takes the later
	}
	return flags
}

// hotPackages includes those with small functions that the others call, since they too must allow inlining.
const hotPackages = `
	runtime internal/... sync/... math math/bits math/rand/v2 cmp slices unicode/utf8 encoding/binary hash/maphash
	image image/color syscall/js
	github.com/ByteArena/box2d github.com/hajimehoshi/go-mp3/... github.com/jfreymuth/vorbis
	github.com/hajimehoshi/ebiten/v2 github.com/hajimehoshi/ebiten/v2/internal/graphics
	github.com/hajimehoshi/ebiten/v2/internal/atlas github.com/hajimehoshi/ebiten/v2/internal/graphicscommand
	sandbox/lifetime sandbox/actors sandbox/cmd/sandbox/internal/window/paint
	sandbox/internal/audio sandbox/internal/collide sandbox/internal/geom sandbox/internal/gfx sandbox/internal/grow
	sandbox/internal/particles sandbox/internal/portable
	sandbox/scripting/internal/lua/vm sandbox/scripting/internal/lua/stdlib
	sandbox/scripting/internal/calls sandbox/scripting/internal/object`
