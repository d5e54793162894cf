package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"

	"sandbox/cmd/sandbox/internal/project"
)

// An outputFile is a flag's file to write. The flag's tag `writes` gives its kind, if that is one of
// the user's own work, which only such a flag may overwrite.
type outputFile string

const (
	sourceKind = "a script or settings"
	replayKind = "a replay"
	dataKind   = "a file of data"
)

// kindByName says what kind of the user's work a file is, or "".
func kindByName(name string) string {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".lua", ".toml":
		return sourceKind
	case ".replay":
		return replayKind
	case ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".ase", ".aseprite", ".psd", ".xcf", ".kra":
		return "an image"
	case ".wav", ".ogg", ".oga", ".mp3", ".flac", ".opus":
		return "a sound"
	case ".ttf", ".otf", ".fnt":
		return "a font"
	case ".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj":
		return "a tile map"
	case ".csv", ".tsv":
		return dataKind
	case ".glsl", ".frag", ".vert":
		return "a shader"
	case ".zip", ".love":
		return "an archive"
	}
	return ""
}

// kindOnDisk is the kind of the file that writing to name would replace, or "".
func kindOnDisk(name string) string {
	target, err := filepath.EvalSymlinks(name)
	if info, absent := os.Stat(target); err != nil || absent != nil || !info.Mode().IsRegular() {
		return ""
	}
	if kind := kindByName(target); kind != "" {
		return kind
	}
	switch start := startOf(target); {
	case strings.HasPrefix(start, "# A Sandbox replay."): // a replay may have any name
		return replayKind
	case filepath.Base(target) == ".luarc.json" || filepath.Base(target) == ".busted":
		return sourceKind
	case strings.EqualFold(filepath.Ext(target), ".json") && project.IsInMods(target) && !reportStart.MatchString(start):
		return dataKind
	}
	return ""
}

// reportStart matches the first fields of a run's or a suite's report, as JSON or SARIF.
var reportStart = regexp.MustCompile(`^\{\s+("\$schema": "https://docs\.oasis-open|"version": \d+,\s+"(frames|seed)":)`)

// startOf returns the first bytes of a file, or "" if it cannot be read.
func startOf(name string) string {
	const most = 128
	file, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }() // it is only read
	start, _ := io.ReadAll(io.LimitReader(file, most))
	return string(start)
}

// refuseOverwrites keeps a flag whose file was forgotten or mistyped from destroying the user's
// work, the replay that is to be played, or what another flag writes.
func refuseOverwrites(command *kong.Context) error {
	var earlier []*kong.Flag
	for _, flag := range command.Flags() {
		name, isOutput := flag.Target.Interface().(outputFile)
		if !isOutput && flag.Name != "replay" || flag.Target.String() == "" || name == "-" {
			continue
		}
		for _, other := range earlier {
			if isSameFile(flag.Target.String(), other.Target.String()) {
				return fmt.Errorf("--%s and --%s both name %s; give a file that may be overwritten", other.Name, flag.Name, flag.Target)
			}
		}
		if earlier = append(earlier, flag); !isOutput {
			continue
		}
		if kindByName(string(name)) == sourceKind {
			return fmt.Errorf("--%s: %s is the name of a script or of settings; give a file that may be overwritten", flag.Name, name)
		}
		if kind := kindOnDisk(string(name)); kind != "" && kind != flag.Tag.Get("writes") {
			return fmt.Errorf("--%s: %s is %s; give a file that may be overwritten", flag.Name, name, kind)
		}
	}
	return nil
}

// isSameFile is false for a device such as /dev/null, which loses nothing.
func isSameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return filepath.Clean(a) == filepath.Clean(b)
	}
	second, err := os.Stat(b)
	return err == nil && first.Mode().IsRegular() && os.SameFile(first, second)
}
