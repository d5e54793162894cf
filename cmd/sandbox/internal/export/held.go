package export

import (
	"path"
	"regexp"
	"strings"

	"sandbox/cmd/internal/dist"
)

// heldFiles are named like a maker's files, so each is read only if the game seems to use it. They are
// kept by the word that a script would have for them: the name with no folder and no ".lua".
type heldFiles map[string][]heldFile

type heldFile struct {
	name string
	read func() ([]byte, error)
}

func (h heldFiles) add(name string, read func() ([]byte, error)) {
	word := strings.TrimSuffix(path.Base(name), ".lua")
	h[word] = append(h[word], heldFile{name, read})
}

// beforeQuote matches what a string has after its last slash, and harmlessly the code before a string too.
var beforeQuote = regexp.MustCompile(`([^"'/\n]+)["']`)

// addMentioned adds the held files that a script names, such as a gun_spec.lua that only the second level requires.
func (h heldFiles) addMentioned(files []dist.File) ([]dist.File, error) {
	for i := 0; i < len(files) && len(h) > 0; i++ { // what is added may name more
		if path.Ext(files[i].Name) != ".lua" {
			continue
		}
		for _, match := range beforeQuote.FindAllSubmatch(files[i].Data, -1) {
			asFile := strings.TrimSuffix(string(match[1]), ".lua")
			asModule := asFile[strings.LastIndexByte(asFile, '.')+1:]
			for _, word := range []string{asFile, asModule} {
				for _, file := range h[word] {
					data, err := file.read()
					if err != nil {
						return nil, err
					}
					files = append(files, dist.File{Name: file.name, Data: data})
				}
				delete(h, word)
			}
		}
	}
	return files, nil
}
