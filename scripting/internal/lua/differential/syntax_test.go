package differential

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// mistype replaces a few bytes of a generated program.
func mistype(seed uint64) string {
	source := strings.TrimPrefix(generate(seed, false), prelude)
	random := rand.New(rand.NewPCG(seed, 1))
	at := random.IntN(len(source) - 2)
	typos := []string{"", "", "\n", ";", ",", ".", "..", "=", "(", ")", "{", "}", "[", "]", "'", `"`, "--", "--[[", "[=", "~", "$",
		"1", "e", " end ", " local ", " function ", " return ", " else ", " until ", " not "}
	return source[:at] + typos[random.IntN(len(typos))] + source[at+random.IntN(3):]
}

func TestSyntaxErrorsAgainstLua51(t *testing.T) {
	var sources []string
	for i := range *programs / 2 {
		sources = append(sources, mistype(*firstSeed+i))
	}
	for i, want := range runBatch(t, []string{"lua5.1", "testdata/load.lua"}, sources) {
		got := "compiles"
		if _, err := compileHere(sources[i]); err != nil {
			got = err.Error()
		}
		// Here a hexadecimal numeral may have a fraction, as in LuaJIT.
		if !sameVerdict(got, want) && !strings.Contains(sources[i], "0x1F.") {
			t.Errorf("seed %d:\n got %s\nwant %s", *firstSeed+uint64(i), got, want)
		}
	}
}

func sameVerdict(got, want string) bool {
	switch {
	case strings.Contains(want, "nesting of [[...]]"): // allowed here, as in LuaJIT
		return true
	case strings.Contains(want, "no loop to break"), strings.Contains(want, "outside a vararg"):
		return got != "compiles" // here a later error of grammar comes first
	case strings.Contains(got, `\`): // here a string is quoted as it was written
		return strings.HasPrefix(want, strings.Split(got, " near ")[0])
	default:
		return strings.HasPrefix(want, strings.TrimSuffix(got, "'")) // a long token is quoted only in part
	}
}
