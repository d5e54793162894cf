package report

import (
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"slices"
)

// locations returns one location, or none if the file is not a real one. A code host shows no
// result whose file it cannot find.
func (b *sarifBuilder) locations(at Location, text string) []sarifLocation {
	if !b.isRealFile(at.File) {
		return nil
	}
	physical := sarifPhysical{Artifact: b.artifact(at.File), Region: sarifRegion{StartLine: max(at.Line, 1)}}
	if at.Line > 0 && len(at.Source) <= longestMessage {
		physical.Region.Snippet.Text = at.Source
	}
	return []sarifLocation{{Physical: physical, Message: sarifMessage(text)}}
}

func (b *sarifBuilder) artifact(file string) sarifArtifact {
	artifact := sarifArtifact{URI: (&url.URL{Path: b.file(file)}).String()}
	if b.run.Bases != nil && isProjectFile(file) {
		artifact.Base = projectBase
	}
	return artifact
}

// isRealFile is false for the name of a chunk that a script compiled from a string.
func (b *sarifBuilder) isRealFile(name string) bool {
	if b.Project == nil || !fs.ValidPath(name) {
		return isProjectFile(name) || path.IsAbs(name) || filepath.IsAbs(name)
	}
	info, err := fs.Stat(b.Project, name)
	return err == nil && !info.IsDir()
}

// firstRealLocation returns the first of the lines that is in a real file. If none is, the top of
// the project's main file stands in, because GitHub refuses a result with no location.
func (b *sarifBuilder) firstRealLocation(lines ...Location) []sarifLocation {
	for _, at := range lines {
		if found := b.locations(at, ""); found != nil {
			return found
		}
	}
	if b.Project == nil {
		return nil
	}
	for _, pattern := range []string{"config.toml", "main.lua", "init.lua", "mods/*/init.lua", "*.lua", "*/*.lua"} {
		if names, _ := fs.Glob(b.Project, pattern); names != nil { // the patterns are valid
			return b.locations(Location{File: names[0]}, "")
		}
	}
	return nil
}

// linesInvolved lists the finding's lines, the most telling first.
func (f *Finding) linesInvolved() []Location {
	lines := []Location{f.Site}
	if f.Caller != nil {
		lines = append(lines, *f.Caller)
	}
	lines = append(lines, f.Callers...)
	for _, call := range f.Traceback {
		lines = append(lines, Location{File: call.File, Line: call.Line})
	}
	for _, event := range []*Event{f.Created, f.Died} {
		if event != nil {
			lines = append(lines, Location{File: event.File, Line: event.Line})
		}
	}
	for _, step := range slices.Backward(f.Path) {
		lines = append(lines, Location{File: step.File, Line: step.Line})
	}
	return lines
}
