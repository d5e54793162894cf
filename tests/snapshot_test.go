package tests

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// plantedZombie is also held in ways that are shorter but do not keep it alive.
const plantedZombie = `
local Enemy, Killcam = Actor:extend("Enemy"), Subsystem:extend("Killcam")
local world = game:open(Level)
local enemy = world:spawn(Enemy, { name = "grunt\255</script>\"nodes\":[" })
game:subsystem(Killcam).history = { last = { enemy } }
WEAK, SIDE = ref.weak(enemy), setmetatable({ [enemy] = { owner = enemy } }, { __mode = "k" })
gc.snapshot("before")
enemy:destroy()
for _ = 1, 3 do world:spawn(Enemy) end
gc.snapshot("after")`

type heapNode struct {
	kind, name   string
	id, detached int
	edges        []heapEdge
}

type heapEdge struct {
	kind string
	to   int
}

// readSnapshot decodes a snapshot by its own meta, and checks its counts.
func readSnapshot(t *testing.T, name string) []heapNode {
	t.Helper()
	var file struct {
		Snapshot struct {
			Meta struct {
				NodeTypes [1][]string `json:"node_types"`
				EdgeTypes [1][]string `json:"edge_types"`
			}
			NodeCount int `json:"node_count"`
			EdgeCount int `json:"edge_count"`
		}
		Nodes, Edges []int
		Strings      []string
	}
	if err := json.Unmarshal([]byte(readText(t, name)), &file); err != nil {
		t.Fatal(err)
	}
	if len(file.Nodes) != 6*file.Snapshot.NodeCount || len(file.Edges) != 3*file.Snapshot.EdgeCount {
		t.Fatalf("%d node fields and %d edge fields do not fit %+v", len(file.Nodes), len(file.Edges), file.Snapshot)
	}
	var nodes []heapNode
	meta, edges := file.Snapshot.Meta, file.Edges
	for n := range slices.Chunk(file.Nodes, 6) {
		node := heapNode{kind: meta.NodeTypes[0][n[0]], name: file.Strings[n[1]], id: n[2], detached: n[5]}
		for e := range slices.Chunk(edges[:3*n[4]], 3) {
			if e[2]%6 != 0 || e[2] >= len(file.Nodes) {
				t.Fatalf("an edge of %s leads to %d", node.name, e[2])
			}
			node.edges = append(node.edges, heapEdge{meta.EdgeTypes[0][e[0]], e[2] / 6})
		}
		nodes, edges = append(nodes, node), edges[3*n[4]:]
	}
	if len(edges) > 0 {
		t.Fatalf("%d edges have no owner", len(edges)/3)
	}
	return nodes
}

func TestSnapshotsKeepIDsAndMarkTheDead(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"main.lua": plantedZombie})
	plain := sandbox(t, folder, "check", "main.lua")
	if got := sandbox(t, folder, "check", "main.lua", "--snapshots", "new/heaps", "--snapshot", "end.heapsnapshot"); got != plain {
		t.Errorf("snapshots changed the run from %s\nto %s", plain, got)
	}
	var zombie int
	for i, name := range []string{"new/heaps/before", "new/heaps/after", "end"} {
		nodes := readSnapshot(t, filepath.Join(folder, name+".heapsnapshot"))
		byID, enemies := map[int]int{}, 0
		for ordinal, node := range nodes {
			if byID[node.id] = ordinal; node.name == "Enemy" {
				if enemies++; i == 0 {
					zombie = node.id
				}
			}
		}
		node, dead := nodes[byID[zombie]], i > 0
		if len(byID) != len(nodes) || enemies != []int{1, 4, 4}[i] || node.name != "Enemy" || (node.kind == "native") != dead || (node.detached == 2) != dead {
			t.Errorf("%s: %d ids for %d nodes, %d enemies, and the first is %+v", name, len(byID), len(nodes), enemies, node)
		}
		if !slices.ContainsFunc(nodes, func(n heapNode) bool { return slices.Contains(n.edges, heapEdge{"weak", byID[zombie]}) }) {
			t.Errorf("%s has no weak edge to the enemy", name)
		}
	}
}

func TestSnapshotNamesStayInTheirFolder(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"outside": "kept", "heaps/folder.heapsnapshot/x": "", "main.lua": `
for _, name in ipairs({ "../up", "a/b", "a\\b", "..", "", ".hidden", "c:x", "a\0b", "\255", ("x"):rep(300), "folder" }) do
  assert(not pcall(gc.snapshot, name), name)
end
assert(gc.snapshot("link") == "link.heapsnapshot")`})
	if err := os.Symlink("../outside", filepath.Join(folder, "heaps", "link.heapsnapshot")); err != nil {
		t.Skip("no symbolic links:", err)
	}
	got := sandbox(t, folder, "check", "main.lua", "--snapshots", "heaps")
	left, _ := os.ReadDir(filepath.Join(folder, "heaps"))
	if got.status != 0 || readText(t, filepath.Join(folder, "outside")) != "kept" || len(left) != 2 {
		t.Errorf("the folder has %v after %s", left, got)
	}
}

func TestSnapshotThatCannotBeWritten(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"main.lua": `print(gc.snapshot("x"))`})
	got := sandbox(t, folder, "check", "main.lua", "--snapshot", "gone/x")
	if got.status != 2 || !strings.Contains(got.stderr, "gone/x cannot be written") ||
		!strings.Contains(got.stdout, "--snapshots DIR") || !strings.Contains(got.stdout, "clean teardown") {
		t.Error(got)
	}
}

func TestMemlabFindsTheZombieByTheSamePath(t *testing.T) {
	t.Parallel()
	node, prefix := program(t, "node"), os.Getenv("SANDBOX_MEMLAB")
	if prefix == "" {
		missing(t, "@memlab/heap-analysis (SANDBOX_MEMLAB names its npm prefix)")
	}
	folder := writeFiles(t, map[string]string{"main.lua": plantedZombie})
	r, _ := checkJSON(t, folder, "main.lua", "--snapshots", ".", "--snapshot", "end.heapsnapshot")
	want := []string{"Game", "subsystem Killcam"}
	for _, step := range r.Findings[0].Path[1:] {
		want = append(want, step.Holder, strings.Trim(step.Name, "[]"))
	}
	want = append(want, "Detached "+r.Findings[0].Class)
	for _, name := range []string{"after", "end"} { // in the first, the driver's stack holds it too
		output := filepath.Join(folder, name+".json")
		command := exec.CommandContext(t.Context(), node, "testdata/memlab.js", filepath.Join(folder, name+".heapsnapshot"), output)
		command.Env = append(os.Environ(), "NODE_PATH="+filepath.Join(prefix, "node_modules"), "TMPDIR="+folder)
		if text, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		var paths [][]string
		if err := json.Unmarshal([]byte(readText(t, output)), &paths); err != nil || len(paths) != 1 {
			t.Fatalf("%s: the paths are %q: %v", name, paths, err)
		}
		const toGame = 4 // the file's root, then the heap's
		if diff := cmp.Diff(want, paths[0][toGame:]); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}
