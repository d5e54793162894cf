package main

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// A topic is one page of the reference. It opens with the comment at the top of its first file.
type topic struct {
	page, title string
	// guide is the page of docs/ that teaches it.
	guide string
	files []string
}

func topics() []topic {
	return []topic{
		{"objects", "Objects and classes", "basics", []string{"objects"}},
		{"worlds", "The game, worlds and levels", "basics", []string{"worlds"}},
		{"actors", "Actors, widgets and subsystems", "basics", []string{"actors"}},
		{"events", "Timers, tasks and events", "basics", []string{"events"}},
		{"components", "Components", "playing", []string{"components"}},
		{"gfx", "Drawing", "drawing", []string{"gfx"}},
		{"graphics", "Images, canvases, fonts and meshes", "drawing", []string{"graphics"}},
		{"input", "Input", "input", []string{"input", "keys"}},
		{"audio", "Sound", "sound", []string{"audio"}},
		{"assets", "Assets", "assets", []string{"assets"}},
		{"maps", "Tile maps", "maps", []string{"tile_map", "tile_layer"}},
		{"movement", "Characters and solids", "movement", []string{"character", "solid"}},
		{"physics", "Rigid bodies and joints", "physics", []string{"rigid_body", "joint"}},
		{"effects", "Animation, particles and cameras", "effects", []string{"animated_sprite", "particles", "follow_camera"}},
		{"tween", "Tweens", "tweens", []string{"tween"}},
		{"ui", "Menus", "ui", []string{"ui"}},
		{"save", "Saves", "saves", []string{"save"}},
		{"references", "References and counted pointers", "references", []string{"references", "pointers"}},
		{"collector", "The collector", "lifetime-model", []string{"collector"}},
		{"specs", "Specs", "specs", []string{"specs", "assert", "spies"}},
	}
}

const notice = "<!-- Written by `go run ./tests/apidocs` from scripting/luals/library. Edit the definitions there. -->\n\n"

// generate returns the text of each page by its file name.
func generate(library fs.FS, topics []topic) (map[string]string, error) {
	unplaced, err := fs.Glob(library, "*.lua")
	if err != nil {
		return nil, err
	}
	files, homes := map[string][]*file{}, map[string]string{}
	for _, t := range topics {
		for _, name := range t.files {
			text, err := fs.ReadFile(library, name+".lua")
			if err != nil {
				return nil, err
			}
			f, err := parse(name+".lua", string(text))
			if err != nil {
				return nil, err
			}
			files[t.page] = append(files[t.page], f)
			unplaced = slices.DeleteFunc(unplaced, func(other string) bool { return other == name+".lua" })
			for _, s := range f.sections {
				if s.name != "" && homes[s.name] == "" { // a later file only adds to the class
					homes[s.name] = t.page + ".md#" + strings.ToLower(strings.ReplaceAll(s.title(), ".", ""))
				}
			}
		}
	}
	if len(unplaced) > 0 {
		return nil, fmt.Errorf("%s is on no page: add it to a topic in tests/apidocs/topics.go", unplaced[0])
	}
	pages := map[string]string{"README.md": index(topics, files)}
	for _, t := range topics {
		pages[t.page+".md"] = render(t, files[t.page], homes)
	}
	return pages, nil
}

func index(topics []topic, files map[string][]*file) string {
	var text strings.Builder
	text.WriteString(notice + "# API reference\n\n" +
		"In `World:spawn(class [, fields])`, the colon means that you call it on a world, and what is in brackets may be left\n" +
		"out. A type that ends in `?` may be `nil`, and one that ends in `[]` is a list. Your [editor](../installing.md#editors)\n" +
		"shows the same text. [The Lua language](../reference/lua-language.md) covers the standard library.\n\n" +
		"| Page | Has |\n|---|---|\n")
	for _, t := range topics {
		var names []string
		for _, f := range files[t.page] {
			names = append(names, f.entryPoints()...)
		}
		fmt.Fprintf(&text, "| [%s](%s.md) | `%s` |\n", t.title, t.page, strings.Join(names, "`, `"))
	}
	return text.String()
}
