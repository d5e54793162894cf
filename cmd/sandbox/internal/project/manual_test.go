package project

import (
	"os"
	"regexp"
	"testing"
)

func readManual(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../../../docs/reference/configuration.md")
	must(t, err)
	return string(text)
}

func TestManualGivesEveryDefault(t *testing.T) {
	rows := regexp.MustCompile("(?m)^\\| `(\\w+\\.\\w+)` \\| `([^`]+)` \\|").FindAllStringSubmatch(readManual(t), -1)
	sets := make([]string, len(rows))
	for i, row := range rows {
		sets[i] = row[1] + "=" + row[2]
	}
	p, err := Defaults(".", sets)
	must(t, err)
	same(t, p.Config, DefaultConfig())
	same(t, len(sets), len(p.Settings())-1) // the default of game.mods is in words
}

func TestManualExamplesLoad(t *testing.T) {
	examples := regexp.MustCompile("(?s)```toml(.*?)```").FindAllStringSubmatch(readManual(t), -1)
	enter(t, game(), files{"config.toml": examples[0][1], "mods/killcam/mod.toml": examples[1][1]})
	same(t, load(t, ".").Mods[1].Settings, table{"leaky": true, "seconds": int64(3)})
}
