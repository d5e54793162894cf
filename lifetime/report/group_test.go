package report

import (
	"regexp"
	"testing"
)

func TestFindingsThatShareALineOrAFaultAreShownTogether(t *testing.T) {
	at := func(line int) Location { return Location{File: "a.lua", Line: line} }
	fault := &Replay{NeedsFault: true, Fault: "destroy a Player"}
	r := &Report{
		Findings: []Finding{
			{Kind: Zombie, Message: "one", Site: at(1)}, {Kind: Zombie, Message: "two", Site: at(2), Replay: fault},
			{Kind: Zombie, Message: "three", Site: at(3)}, {Kind: ScriptError, Message: "four", Site: at(4), Replay: fault},
		},
		Warnings: []Finding{{Kind: PileUp, Message: "five", Site: at(1)}},
	}
	same(t, regexp.MustCompile(`(?m)^(== .*|[a-z-]+: \w+)`).FindAllString(written(t, r, Text, Options{}), -1), []string{
		"== 2 findings share the line a.lua:1", "zombie: one", "pile-up: five",
		"== 2 findings follow from one injected fault: destroy a Player", "zombie: two", "script-error: four", "zombie: three",
	})
	contains(t, written(t, r, HTML, Options{}), `<h3 class="group">2 findings share the line a.lua:1</h3>`)
}

func TestALongHistoryLosesItsMiddle(t *testing.T) {
	f := killcamLeak()
	f.History = []Moment{{Event: Made}}
	for line := range 9 {
		f.History = append(f.History, Moment{Event: Stored, File: "a.lua", Line: line + 1, Frame: 40, Times: line})
	}
	f.History = append(f.History, Moment{Event: Died})
	same(t, f.history(Options{}), []string{
		"spawned at mods/arena/init.lua:22 in frame 31", "stored at a.lua:1 in frame 40", "stored at a.lua:2 in frame 40", "… 5 more events",
		"stored at a.lua:8 in frame 40, and 6 more times", "stored at a.lua:9 in frame 40, and 7 more times",
		"dead since frame 420 (travel), at mods/arena/init.lua:61",
	})
}

func TestLongFingerprintsMustNameEveryHolder(t *testing.T) {
	f := Finding{Fingerprint: "aa", LongFingerprint: "aa-11-22"}
	same(t, []bool{f.ListedIn([]string{"aa"}), f.ListedIn([]string{"aa-11"}), f.ListedIn([]string{"bb-22", "aa-11"})}, []bool{true, false, true})
}
