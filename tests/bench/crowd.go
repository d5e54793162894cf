package main

import (
	_ "embed"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
)

var (
	//go:embed scripts/crowd.lua
	luaCrowd string
	//go:embed scripts/crowd.gd
	godotCrowd string
)

// crowds runs the same crowd in both engines, in turns, so that other load on the machine slows both.
func (b *bench) crowds() error {
	for _, count := range []int{b.small, 10 * b.small} {
		scripted, movers, godot := figures{}, figures{}, figures{}
		for range b.runs {
			err := errors.Join(b.runSandbox(scripted, count, false), b.runSandbox(movers, count, true), b.runGodot(godot, count))
			if err != nil {
				return err
			}
		}
		row := func(work string, ours figures, name, unit string) []string {
			return []string{work, shown(ours.get(name), unit), shown(godot.get(name), unit), shown(godot.get(name)/ours.get(name), "")}
		}
		if err := b.print([][]string{
			{shown(float64(count), "actors"), "Sandbox", "Godot", "Lead"},
			row("Spawn", scripted, "spawn", "ns"),
			row("Scripted tick", scripted, "tick", "ns"),
			row("The same motion through Mover", movers, "tick", "ns"),
			row("Travel, with its collection and leak check", scripted, "travel", "ns"),
			row("Peak memory", scripted, "peak", "MiB"),
		}); err != nil {
			return err
		}
	}
	return nil
}

// million runs the largest crowd once, in Sandbox alone.
func (b *bench) million() error {
	f, count := figures{}, 100*b.small
	if err := b.runSandbox(f, count, false); err != nil {
		return err
	}
	return b.print([][]string{
		{"Actors", "Spawn", "Scripted tick", "Travel", "Peak memory"},
		{shown(float64(count), ""), shown(f["spawn"], "ns"), shown(f["tick"], "ns"), shown(f["travel"], "ns"), shown(f.get("peak"), "MiB")},
	})
}

func (b *bench) runSandbox(best figures, count int, mover bool) error {
	script := fmt.Sprintf("local COUNT, MOVER = %d, %t ", count, mover) + luaCrowd
	if err := errors.Join(b.build(), b.write("crowd.lua", script)); err != nil {
		return err
	}
	// The limits are raised for the largest crowd. Counting against them costs the same.
	return b.measure(best, exec.Command(b.sandbox, "check", "crowd.lua",
		"--set", "limits.objects=100000000", "--set", "limits.memory=68719476736", "--set", "limits.driver_instructions=100000000000"))
}

func (b *bench) runGodot(best figures, count int) error {
	if b.godot == "" {
		return nil
	}
	if err := errors.Join(b.write("crowd.gd", godotCrowd), b.write("project.godot", "config_version=4\n")); err != nil {
		return err
	}
	command := exec.Command(b.godot, "--fixed-fps", "60", "--script", "crowd.gd")
	command.Env = append(os.Environ(), "COUNT="+strconv.Itoa(count))
	return b.measure(best, command)
}

func (b *bench) write(name, text string) error {
	return os.WriteFile(filepath.Join(b.folder, name), []byte(text), 0o600)
}

// measure runs a crowd, which prints its own times.
func (b *bench) measure(best figures, command *exec.Cmd) error {
	command.Dir = b.folder
	output, err := command.CombinedOutput()
	if err != nil {
		return fmt.Errorf("%s: %w\n%s", command.Path, err, output)
	}
	run := figures{}
	for _, match := range regexp.MustCompile(`(?m)^(spawn|tick|travel)=([0-9.]+)`).FindAllStringSubmatch(string(output), -1) {
		if run[match[1]], err = strconv.ParseFloat(match[2], 64); err != nil {
			return err
		}
	}
	if len(run) != 3 {
		return fmt.Errorf("%s did not print its three times:\n%s", command.Path, output)
	}
	run["peak"] = peakMiB(command.ProcessState)
	best.keepBest(run)
	return nil
}
