package assets

import "testing"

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
