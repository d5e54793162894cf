package differential

import (
	"flag"
	"os"
	"os/exec"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var (
	programs  = flag.Uint64("programs", 400, "how many programs to run, half against each interpreter")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first program")
	saveTo    = flag.String("save", "", "a file to save the first program that differs in")
)

const batchSize = 200

// TestMain has Go collect less often. Each program leaves megabytes of garbage, and almost nothing else.
func TestMain(m *testing.M) {
	debug.SetGCPercent(1000)
	m.Run()
}

func TestAgainstLua51(t *testing.T) { compareWith(t, false, "lua5.1", "testdata/run.lua") }

func TestAgainstLuaJIT(t *testing.T) { compareWith(t, true, "luajit", "-joff", "testdata/run.lua") }

func compareWith(t *testing.T, luaJIT bool, interpreter ...string) {
	end := *firstSeed + *programs/2
	for first := *firstSeed; first < end; first += batchSize {
		var sources []string
		for seed := first; seed < min(first+batchSize, end); seed++ {
			sources = append(sources, generate(seed, luaJIT))
		}
		for i, want := range runBatch(t, interpreter, sources) {
			seed := first + uint64(i)
			if _, problem, died := strings.Cut(want, "uncaught: "); died {
				reject(t, seed, sources[i], "the generator wrote a program that dies: "+problem)
			}
			if got := runHere(sources[i]); got != want {
				reject(t, seed, sources[i], "(-want +got)\n"+cmp.Diff(strings.Split(want, "\n"), strings.Split(got, "\n")))
			}
		}
	}
}

func reject(t *testing.T, seed uint64, source, problem string) {
	if *saveTo != "" {
		if err := os.WriteFile(*saveTo, []byte(source), 0o600); err != nil {
			t.Error(err)
		}
	}
	t.Fatalf("seed %d (see -seed and -save): %s", seed, problem)
}

// runBatch returns what each program prints in another interpreter.
func runBatch(t *testing.T, interpreter, sources []string) []string {
	if _, err := exec.LookPath(interpreter[0]); err != nil && os.Getenv("CI") == "" {
		t.Skipf("%s is not installed", interpreter[0])
	}
	command := exec.CommandContext(t.Context(), interpreter[0], interpreter[1:]...)
	command.Stdin = strings.NewReader(strings.Join(sources, "\x00") + "\x00")
	command.Stderr = t.Output()
	output, err := command.Output()
	outputs := strings.Split(string(output), "end of program\n")
	if err != nil || len(outputs) != len(sources)+1 {
		t.Fatalf("%s stopped after %d programs: %v\n%s", interpreter[0], len(outputs)-1, err, outputs[len(outputs)-1])
	}
	return outputs[:len(sources)]
}
