//go:build !js

package player

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime/debug"

	"sandbox/cmd/sandbox/internal/replay"
	"sandbox/internal/saves"
	"sandbox/lifetime/report"
)

// keepsRecords says whether a playtester's run leaves a report and a replay.
const keepsRecords = true

// openHome starts a log beside the folder of saves, and keeps the last one too.
func openHome(name string) *home {
	h := nowhere()
	h.name = name
	folder, err := saves.UserFolder(name)
	if err != nil || os.MkdirAll(filepath.Dir(string(folder)), 0o755) != nil {
		return h
	}
	place := string(folder) + ".log"
	_ = os.Rename(place, string(folder)+".old.log") // there is none at first
	if log, err := os.OpenFile(place, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644); err == nil {
		h.log, h.logPlace = log, place
		_ = debug.SetCrashOutput(log, debug.CrashOptions{}) // a crash still goes to the console
	}
	return h
}

func (h *home) saves() (saves.Backing, error) { return saves.UserFolder(h.name) }

// keepRecords adds a run's report to the log, and writes its replay, if it has one, beside that.
func (h *home) keepRecords(r *report.Report, recorded *replay.Replay) {
	var text bytes.Buffer
	err := r.Write(&text, report.Text, report.Options{})
	h.note("%s", bytes.TrimSpace(text.Bytes()))
	if folder, unknown := saves.UserFolder(h.name); recorded != nil && unknown == nil {
		text.Reset()
		if err = recorded.Write(&text); err == nil {
			err = os.WriteFile(string(folder)+".replay", text.Bytes(), 0o644)
		}
	}
	if err != nil {
		h.note("warning: %s", err)
	}
}
