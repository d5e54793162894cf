package player

import (
	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/internal/saves"
	"sandbox/lifetime/report"
)

// keepsRecords is false, since a page is closed without warning, and has nowhere to put them.
const keepsRecords = false

func openHome(name string) *home {
	h := nowhere()
	h.name, h.logPlace = name, "the browser's console"
	return h
}

func (h *home) saves() (saves.Backing, error) { return browserStorage(h.name), nil }

func (*home) keepRecords(*report.Report, *replay.Replay) {}
