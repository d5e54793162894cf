package assets

import (
	"fmt"
	"strings"
	"testing"
)

func TestCSVAsSpreadsheetsSaveIt(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\r1,2\r":                "[[a b] [1 2]]",
		"\ufeffa,b\r\n1,2\r\n":      "[[a b] [1 2]]",
		"\"wait; go\"\nrun\n":       "[[wait; go] [run]]",
		"a, \"b, c\"\n1, 2\n":       "[[a b, c] [1 2]]",
		"a,b\n  \n,\n1,2\n,\n,\n":   "[[a b] [ ] [1 2]]",
		"sep=;\r\na;b\r\n1;2,5\r\n": "[[a b] [1 2,5]]",
		"sep=,\na\n\"b":             "a.csv:3: ",
		"name\nCaf\xe9\n":           "a.csv:2: the text is not UTF-8",
		"a;b,c\n1,2\n":              "[[a;b c] [1 2]]",
		"name;hp\r\nbat;3,5\r\n":    "a.csv:1: the cells are parted by semicolons or tabs",
		"name\thp\nbat\t3\n":        "a.csv:1: the cells are parted by semicolons or tabs",
	} {
		content, err := Decode("a.csv", []byte(text), Limits{Bytes: 1 << 20})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(content.(*Data).Root())
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func FuzzPlainData(f *testing.F) {
	f.Add([]byte("\ufeff{\"a\": [1, null, \"b\"]}"))
	f.Add([]byte("a,\"b\r\nc\"\r\n1e999"))
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, name := range []string{"a.json", "a.csv", "a.tsv", "a.txt"} {
			source := &Source{Path: Path{File: name}, Name: name, Bytes: text, Limits: Limits{Bytes: 1 << 20}}
			if content, err := formatOf(source.Path).decode(source); err == nil && content.Bytes() > 2<<20 {
				t.Errorf("%s takes %d bytes", name, content.Bytes())
			}
		}
	})
}
