// Command apidocs writes the API reference, docs/api, from the editor's definitions in scripting/luals/library.
// Run it from the top of the repository after changing one of them.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"sandbox/scripting/luals"
)

const folder = "docs/api"

func main() {
	if err := write(); err != nil {
		fmt.Fprintln(os.Stderr, "apidocs:", err)
		os.Exit(1)
	}
}

func write() error {
	pages, err := generate(luals.Definitions(), topics())
	if err != nil {
		return err
	}
	if err := os.Mkdir(folder, 0o755); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	for name, text := range pages {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}
