package export

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"html/template"

	"sandbox/cmd/internal/dist"
	"sandbox/cmd/sandbox/internal/bundle"
)

var (
	//go:embed web/index.html
	pageSource string
	//go:embed web/start.js
	startScript []byte
)

const pageName = "index.html"

// A download is a file that the page fetches.
type download struct {
	// URL changes with the content, so that no browser mixes a new export with an old one that it has kept.
	URL string
	// Size is known beforehand, since a server that compresses does not tell it.
	Size int
}

func downloadOf(file dist.File) download {
	return download{fmt.Sprintf("%s?%.6x", file.Name, sha256.Sum256(file.Data)), len(file.Data)}
}

// site lays a game out as a folder for a web server.
func (g *Game) site(runtime []dist.File) ([]dist.File, error) {
	data, start := dist.File{Name: bundle.FileName, Data: g.bundle}, dist.File{Name: "start.js", Data: startScript}
	runtime[0].Name = "player.wasm"
	source, err := template.New(pageName).Parse(pageSource)
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = source.Execute(&page, struct {
		Title                         string
		Program, Support, Data, Start download
	}{g.Title, downloadOf(runtime[0]), downloadOf(runtime[1]), downloadOf(data), downloadOf(start)})
	icon := dist.File{Name: bundle.IconName, Data: iconFile(g.icon, 256)}
	return append([]dist.File{{Name: pageName, Data: page.Bytes()}, start, icon, data}, runtime...), err
}
