package tests

import (
	"strings"
	"testing"

	"sandbox/lifetime/report"
)

// The game is over after twelve seconds, so a plain second run sees its list level off.
const gameThatEnds = `local marks, left = {}, 12
function love.update(dt)
  left = left - dt
  if left > 0 and #marks < LIMIT then marks[#marks + 1] = { left } end
end
function love.keypressed(key)
  if key == "return" and left < -1 then left = 12 end
end`

func TestAHuntRestartsAGameWhosePileStopsWhenItIsOver(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"main.lua": strings.Replace(gameThatEnds, "LIMIT", "math.huge", 1)})
	if r, got := checkJSON(t, folder); len(r.Warnings) > 0 {
		t.Fatalf("check sees it by itself\n%s", got)
	}
	found, got := huntJSON(t, folder, "--runs", "1")
	if len(found) != 1 || found[0].Kind != report.PileUp || found[0].Site.Line != 4 {
		t.Fatalf("want a pile-up at line 4\n%s", got)
	}
	if r, got := checkJSON(t, folder, "--replay", found[0].Replay.File); len(r.Warnings) != 1 {
		t.Errorf("the replay does not show it\n%s", got)
	}

	folder = writeFiles(t, map[string]string{"main.lua": strings.Replace(gameThatEnds, "LIMIT", "2000", 1)})
	if found, got := huntJSON(t, folder, "--runs", "1"); len(found) > 0 {
		t.Errorf("a list with a limit is reported\n%s", got)
	}
}
