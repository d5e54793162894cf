package specs

import (
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"sandbox/scripting"
)

// A Selection chooses specs by name. The zero Selection chooses all.
type Selection struct {
	Filter      []string `placeholder:"TEXT" sep:"none" help:"Run only the specs whose full name has this text or Lua pattern. Repeatable."`
	FilterOut   []string `placeholder:"TEXT" sep:"none" help:"Leave out the specs whose full name has this text or Lua pattern. Repeatable."`
	Tags        []string `placeholder:"TAG" short:"t" help:"Run only the specs with one of these #tags in their name."`
	ExcludeTags []string `placeholder:"TAG" help:"Leave out the specs with one of these #tags in their name."`
}

func (s Selection) chooses(spec scripting.Spec) bool {
	tagged := func(tag string) bool { return hasTag(spec.Name, tag) }
	return (len(s.Filter) == 0 || slices.ContainsFunc(s.Filter, spec.Matches)) && !slices.ContainsFunc(s.FilterOut, spec.Matches) &&
		(len(s.Tags) == 0 || slices.ContainsFunc(s.Tags, tagged)) && !slices.ContainsFunc(s.ExcludeTags, tagged)
}

func hasTag(name, tag string) bool {
	for _, rest := range strings.Split(name, "#"+strings.TrimPrefix(tag, "#"))[1:] {
		if strings.IndexFunc(rest, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }) != 0 {
			return true
		}
	}
	return false
}

// shuffled mixes the files, and the specs of each.
func shuffled(jobs []job, seed int64) []job {
	var files [][]job
	for i, j := range jobs {
		if i == 0 || j.file != jobs[i-1].file {
			files = append(files, nil)
		}
		files[len(files)-1] = append(files[len(files)-1], j)
	}
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	random.Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
	for _, file := range files {
		random.Shuffle(len(file), func(i, j int) { file[i], file[j] = file[j], file[i] })
	}
	return slices.Concat(files...)
}
