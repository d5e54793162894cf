package tests

import (
	"strings"
	"testing"
)

func TestACommentAllowsAFinding(t *testing.T) {
	const script = `local function bind(object)
  return function() return object end HELPER
end
local Door = Actor:extend("Door")
function Door:begin_play()
  ABOVE
  game:on("alarm", bind(self)) FIRST
  game:every(1, bind(self)) SECOND
end
game:open(Level):spawn(Door):destroy()
`
	const allow = "-- sandbox: allow zombie (doors are few)"
	for name, c := range map[string]struct {
		helper, above, first, second string
		allowed                      bool
	}{
		"on the line":           {helper: allow, allowed: true},
		"for every caller":      {above: allow, second: allow, allowed: true},
		"for one caller of two": {first: allow},
		"of another kind":       {helper: "-- sandbox: allow pile-up (why)"},
		"in a string":           {helper: `, "` + allow + `"`},
		"after the code above":  {above: "self.x = 1 " + allow, second: allow},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text := strings.NewReplacer("HELPER", c.helper, "ABOVE", c.above, "FIRST", c.first, "SECOND", c.second).Replace(script)
			r, got := checkJSON(t, writeFiles(t, map[string]string{"main.lua": text}), "main.lua")
			if len(r.Findings) != 1 || r.Findings[0].Allowed != c.allowed || (got.status == 0) != c.allowed {
				t.Fatal(got)
			}
			if c.allowed && r.Findings[0].Excuse.Reason != "doors are few" {
				t.Error(got)
			}
		})
	}
}

func TestALongFingerprintExcusesOnlyItsOwnHolder(t *testing.T) {
	t.Parallel()
	const known = `do local door = self game:on("alarm", function() return door end) end`
	const other = `do local door = self game:every(1, function() return door end) end`
	allowed := func(entry string, lines ...string) (fingerprints, long []string, allowed []bool) {
		script := "local Door = Actor:extend(\"Door\")\nfunction Door:begin_play()\n" + strings.Join(lines, "\n") + "\nend\ngame:open(Level):spawn(Door):destroy()"
		r, _ := checkJSON(t, writeFiles(t, map[string]string{"main.lua": script}), "main.lua", "--set", `report.allow=["`+entry+`"]`)
		for _, f := range r.Findings {
			fingerprints, long, allowed = append(fingerprints, f.Fingerprint), append(long, f.LongFingerprint), append(allowed, f.Allowed)
		}
		return fingerprints, long, allowed
	}
	short, long, _ := allowed("none", known)
	if _, _, got := allowed(short[0], other); !got[0] {
		t.Error("a short entry has lost its meaning")
	}
	if _, _, got := allowed(long[0], other, "", known+" -- moved down"); got[0] || !got[1] {
		t.Errorf("allowed: %v", got)
	}
}
