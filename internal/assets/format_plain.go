package assets

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// valueGrowth is about how many times more memory a JSON or CSV file takes as values than as text.
const valueGrowth = 16

// text returns the file as UTF-8 with plain line ends. A byte-order mark says if it is UTF-16.
func (s *Source) text(growth int64) (string, error) {
	if most := s.Limits.Bytes / growth; int64(len(s.Bytes)) > most {
		return "", fmt.Errorf("the file has %d bytes, more than %d (limits.asset_size / %d, since its values take that much more)", len(s.Bytes), most, growth)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), s.Bytes)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), err
}

// valuesText is text for a file of values, in which letters of an older encoding would be garbled unseen.
func (s *Source) valuesText() (string, error) {
	text, err := s.text(valueGrowth)
	line := 0
	for content := range strings.Lines(text) {
		if line++; !utf8.ValidString(content) {
			return "", fmt.Errorf("%s:%d: the text is not UTF-8; save the file as UTF-8", s.Name, line)
		}
	}
	return text, err
}

func (s *Source) plainData(whole any, size int) *Data {
	return &Data{whole: whole, isPlain: true, File: s.Name, path: s.Path, size: size}
}

func decodeText(s *Source) (Content, error) {
	text, err := s.text(1)
	return s.plainData(text, len(text)), err
}

func decodeJSON(s *Source) (Content, error) {
	text, err := s.valuesText()
	if err != nil {
		return nil, err
	}
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		offset := int64(0)
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			offset = syntax.Offset
		} else if number, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			offset, err = number.Offset, fmt.Errorf("the %s is too large", number.Value)
		}
		line := 1 + strings.Count(text[:min(max(offset-1, 0), int64(len(text)))], "\n")
		return nil, fmt.Errorf("%s:%d: %w", s.Name, line, err)
	}
	return s.plainData(dataValue(value), valueGrowth*len(text)), nil
}

// decodeCSV gives rows of strings, since only the game knows whether "007" is a number.
func decodeCSV(s *Source) (Content, error) {
	text, err := s.valuesText()
	if err != nil {
		return nil, err
	}
	separator := ','
	if s.Path.extension() == ".tsv" {
		separator = '\t'
	}
	// A first line such as "sep=;" names the separator, as for Excel. It is left blank, so that lines keep their numbers.
	if first, rest, _ := strings.Cut(text, "\n"); slices.Contains([]string{"sep=,", "sep=;", "sep=|", "sep=\t"}, first) {
		separator, text = rune(first[len("sep=")]), "\n"+rest
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	records, err := reader.ReadAll()
	if fault, ok := errors.AsType[*csv.ParseError](err); ok {
		return nil, fmt.Errorf("%s:%d: %w", s.Name, fault.StartLine, fault.Err)
	}
	records = withoutBlankRows(records)
	// Where a comma is the decimal sign, a spreadsheet saves CSV with semicolons.
	if len(records) > 0 && len(records[0]) == 1 && reader.Comma == ',' && text[0] != '"' && strings.ContainsAny(records[0][0], ";\t") {
		return nil, fmt.Errorf("%s:1: the cells are parted by semicolons or tabs; save the file with commas, or with tabs as a .tsv", s.Name)
	}
	rows := make([]any, len(records))
	for i, record := range records {
		rows[i] = listOf(record)
	}
	return s.plainData(rows, valueGrowth*len(text)), err
}

// withoutBlankRows drops lines of spaces, and the rows of empty cells that a spreadsheet leaves at the end.
// Such a row further up stays, since it may be part of a grid.
func withoutBlankRows(records [][]string) [][]string {
	isBlank := func(cells []string) bool { return strings.TrimSpace(strings.Join(cells, "")) == "" }
	for len(records) > 0 && isBlank(records[len(records)-1]) {
		records = records[:len(records)-1]
	}
	return slices.DeleteFunc(records, func(cells []string) bool { return len(cells) == 1 && isBlank(cells) })
}
