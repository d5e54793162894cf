package tests

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// testdata/help.txt has a prelude, then sections. Each is a script with one finding, and then:
//
//	fix: WORDS     the help says this, and with the edits below it the finding is gone and the script prints the same
//	  OLD => NEW   an edit
//	never: WORDS   the help does not say this
func TestEveryHelpWorks(t *testing.T) {
	sections := strings.Split(strings.ReplaceAll(readText(t, "testdata/help.txt"), "\r\n", "\n"), "\n== ")
	claim := regexp.MustCompile(`(?m)^(fix|never): (.*)((?:\n  .* =>.*)*)`)
	for _, section := range sections[1:] {
		name, text, _ := strings.Cut(section, "\n")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			script := claim.ReplaceAllString(text, "")
			check := func(script string) ([]string, outcome) {
				r, got := checkJSON(t, writeFiles(t, map[string]string{"main.lua": sections[0] + script, "data.toml": ""}), "main.lua")
				var helps []string
				for _, finding := range slices.Concat(r.Findings, r.Warnings) {
					helps = append(helps, finding.Help)
				}
				return helps, got
			}
			helps, got := check(script)
			if len(helps) != 1 || !strings.Contains(text, "\nfix: ") {
				t.Fatalf("want one finding and a fix for it, got %s", got)
			}
			for _, match := range claim.FindAllStringSubmatch(text, -1) {
				isFix, words := match[1] == "fix", match[2]
				if strings.Contains(helps[0], words) != isFix {
					t.Errorf("%s: %s, but the help is: %s", match[1], words, helps[0])
				}
				fixed := script
				for _, edit := range strings.Split(match[3], "\n  ")[1:] {
					old, replacement, _ := strings.Cut(edit, " =>")
					fixed = strings.Replace(fixed, old, replacement, 1)
				}
				if !isFix {
					continue
				}
				left, after := check(fixed)
				if left != nil {
					t.Errorf("%q does not work:\n%s\n%s", words, fixed, left)
				}
				if after.stderr != got.stderr {
					t.Errorf("%q changes the game:\n%s\nprinted:\n%s\nand before:\n%s", words, fixed, after.stderr, got.stderr)
				}
			}
		})
	}
}
