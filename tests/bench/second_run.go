package main

import (
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"strings"
)

// steadyGame has a crowd that ticks, and shots that come and go. Nothing in it is suspect.
const steadyGame = `local Unit, Shot = Actor:extend("Unit"), Actor:extend("Shot")
	function Unit:tick(dt) self.x = self.x + self.vx * dt end
	function Shot:begin_play() self:after(0.5, self.destroy) end
	local world = game:open(Level)
	for _ = 1, %d do world:spawn(Unit, { x = 0, vx = 1 }) end
	world.level:every(0.1, function(level) level:spawn(Shot) end)
	game:step(600)`

// secondRun prints what looking for pile-ups costs a whole run of the binary, in processor time.
func (b *bench) secondRun() error {
	if err := b.build(); err != nil {
		return err
	}
	module, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "sandbox").Output()
	if err != nil {
		return fmt.Errorf("finding the shipped game: %w", err)
	}
	root := strings.TrimSpace(string(module))
	runs := [][2]string{{"The shipped game", root}}
	for _, count := range []int{b.small / 10, b.small, 10 * b.small} {
		name := fmt.Sprintf("steady_%d.lua", count)
		if err := b.write(name, fmt.Sprintf(steadyGame, count)); err != nil {
			return err
		}
		runs = append(runs, [2]string{"No suspect among " + shown(float64(count), "") + " actors", filepath.Join(b.folder, name)})
	}
	for _, name := range []string{"shots_pile_up.lua", "widgets_per_opening.lua"}[:min(b.runs, 2)] {
		runs = append(runs, [2]string{"Confirming `" + name + "`", filepath.Join(root, "tests", "cases", "pile_up", name)})
	}
	table := [][]string{{"`sandbox check`", "With `--soak 0`", "By default"}}
	for _, run := range runs {
		without, with := math.Inf(1), math.Inf(1)
		for range b.runs {
			off, err := b.timeCheck(run[1], "--soak", "0")
			if err != nil {
				return err
			}
			on, err := b.timeCheck(run[1])
			if err != nil {
				return err
			}
			without, with = min(without, off), min(with, on)
		}
		table = append(table, []string{run[0], shown(without, "ms"), shown(with, "ms")})
	}
	return b.print(table)
}

// timeCheck returns the milliseconds of processor time that a check takes.
func (b *bench) timeCheck(args ...string) (float64, error) {
	command := exec.Command(b.sandbox, append([]string{"check"}, args...)...)
	if output, err := command.CombinedOutput(); err != nil {
		return 0, fmt.Errorf("checking %s: %w\n%s", args[0], err, output)
	}
	return float64(command.ProcessState.UserTime()+command.ProcessState.SystemTime()) / millisecond, nil
}
