package main

import (
	"fmt"
	"math"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// figures are measurements by name. Less is better.
type figures map[string]float64

func (f figures) keepBest(run figures) {
	for name, value := range run {
		if best, ok := f[name]; !ok || value < best {
			f[name] = value
		}
	}
}

// get returns NaN for what was not measured.
func (f figures) get(name string) float64 {
	if value, ok := f[name]; ok {
		return value
	}
	return math.NaN()
}

// shown gives a figure to two digits or more, or a dash if it was not measured.
func shown(value float64, unit string) string {
	format := "%.0f %s"
	switch {
	case math.IsNaN(value):
		return "-"
	case value > 0 && value < 1:
		format = "%.2f %s"
	case value < 10 && value != math.Trunc(value):
		format = "%.1f %s"
	}
	return strings.TrimSpace(message.NewPrinter(language.English).Sprintf(format, value, unit))
}

// print writes rows as a Markdown table, whose heading is the first.
func (b *bench) print(rows [][]string) error {
	var text strings.Builder
	for i, row := range rows {
		fmt.Fprintf(&text, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			fmt.Fprintf(&text, "|---|%s\n", strings.Repeat("--:|", len(row)-1))
		}
	}
	_, err := fmt.Fprintln(b.out, text.String())
	return err
}
