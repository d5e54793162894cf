package main

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

//go:embed scripts/language
var plainPrograms embed.FS

// language runs plain Lua programs in Sandbox and in other interpreters, in turns.
func (b *bench) language() error {
	files, err := fs.Glob(plainPrograms, "scripts/language/"+b.programs+".lua")
	if err = errors.Join(err, b.build()); err != nil {
		return err
	}
	rows := [][]string{{"Program", "Sandbox", "Lua 5.1", "LuaJIT's interpreter", "LuaJIT", "Sandbox / Lua 5.1"}}
	product := 1.0
	for _, file := range files {
		times, err := b.timeProgram(file)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		row := []string{strings.TrimSuffix(path.Base(file), ".lua")}
		for _, name := range rows[0][1:5] {
			row = append(row, shown(times.get(name), "ms"))
		}
		ratio := times.get("Sandbox") / times.get("Lua 5.1")
		rows, product = append(rows, append(row, shown(ratio, ""))), product*ratio
	}
	return b.print(append(rows, []string{"Geometric mean", "", "", "", "", shown(math.Pow(product, 1/float64(len(files))), "")}))
}

// timeProgram returns the least CPU time of each interpreter that is installed, start-up included.
func (b *bench) timeProgram(file string) (figures, error) {
	source, err := plainPrograms.ReadFile(file)
	script := filepath.Join(b.folder, path.Base(file))
	if err = errors.Join(err, os.WriteFile(script, source, 0o600)); err != nil {
		return nil, err
	}
	best := figures{}
	for range b.runs {
		var ours []byte
		for _, words := range [][]string{
			{"Sandbox", b.sandbox, "check"}, {"Lua 5.1", "lua5.1"}, {"LuaJIT's interpreter", "luajit", "-joff"}, {"LuaJIT", "luajit"},
		} {
			command := exec.Command(words[1], append(words[2:], script)...)
			output, err := command.Output()
			if ours == nil {
				ours = output
			}
			switch {
			case errors.Is(err, exec.ErrNotFound):
				continue
			case err != nil:
				return nil, fmt.Errorf("%s: %w", words[0], err)
			case !bytes.HasPrefix(ours, output):
				return nil, fmt.Errorf("%s printed %q, and Sandbox %q", words[0], output, ours)
			}
			used := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
			best.keepBest(figures{words[0]: used.Seconds() * 1000})
		}
	}
	return best, nil
}
