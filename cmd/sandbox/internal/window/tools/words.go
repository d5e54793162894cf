package tools

import (
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"sandbox/internal/spelling"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

func number(n int) string { return spelling.Number(n) }

func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return number(n) + " " + noun
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.1f", d.Seconds()*1000) }

func place(file string, line int) string {
	if line == 0 {
		return file
	}
	return fmt.Sprintf("%s:%d", file, line)
}

func placeOf(site *lifetime.Site) string {
	if site == nil {
		return ""
	}
	return place(site.File, site.Line)
}

func padded(text string, columns int) string { return fmt.Sprintf("%-*s", columns, text) }

// legible makes one line of a script's text, cut to about as much as a panel could show.
func legible(text string) string {
	const most = 2000
	return report.Printable(strings.ReplaceAll(text[:min(len(text), most)], "\t", "  "))
}

// cut ends text with an ellipsis if it has more than so many characters.
func cut(text string, columns int) string {
	switch {
	case utf8.RuneCountInString(text) <= columns:
		return text
	case columns < 1:
		return ""
	}
	return string([]rune(text)[:columns-1]) + "…"
}

// wrapped breaks text into legible lines, at spaces where it can.
func wrapped(text string, columns int) (lines []string) {
	columns = max(columns, 1)
	for line := range strings.Lines(text) {
		rest := []rune(legible(strings.TrimRight(line, "\r\n")))
		for len(rest) > columns {
			end := columns
			for end > 0 && rest[end] != ' ' {
				end--
			}
			next := end + 1
			if end <= columns/3 {
				end, next = columns, columns
			}
			lines, rest = append(lines, string(rest[:end])), rest[next:]
		}
		lines = append(lines, string(rest))
	}
	return lines
}
