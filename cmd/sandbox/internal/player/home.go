package player

import (
	"fmt"
	"io"
	"os"
	"strings"

	"sandbox/lifetime/report"
)

// A home is where a game keeps things on the player's machine.
type home struct {
	// name is that of the game's saves.
	name string
	// log takes what is kept beside the console. Nothing that fails to be written to either stops the game.
	log io.Writer
	// logPlace tells the player where the log is. It is empty if there is none.
	logPlace string
}

func nowhere() *home { return &home{log: io.Discard} }

// note writes one of the player's own messages.
func (h *home) note(format string, args ...any) {
	for line := range strings.SplitSeq(fmt.Sprintf(format, args...), "\n") {
		line = report.Printable(line) + "\n"
		_, _ = io.WriteString(h.log, line)
		_, _ = io.WriteString(os.Stderr, line)
	}
}

// printed returns where scripts print.
func (h *home) printed() io.Writer {
	const mostLogged = 1 << 20 // a game may print in every frame
	return &printer{h.log, mostLogged}
}

type printer struct {
	log  io.Writer
	room int
}

func (p *printer) Write(text []byte) (int, error) {
	if p.room > 0 {
		_, _ = p.log.Write(text[:min(len(text), p.room)])
		if p.room -= len(text); p.room <= 0 {
			_, _ = io.WriteString(p.log, "\n(what the game prints from here on is left out)\n")
		}
	}
	_, _ = os.Stdout.Write(text)
	return len(text), nil
}
