package snapshot

import (
	"cmp"
	"strconv"
	"strings"

	"sandbox/internal/audit"
	"sandbox/lifetime"
)

// meta declares the fields and types. Readers index the types by the constants below.
const meta = `{"node_fields":["type","name","id","self_size","edge_count","detachedness"],` +
	`"node_types":[["hidden","array","string","object","code","closure","regexp","number","native","synthetic"],` +
	`"string","number","number","number","number"],` +
	`"edge_fields":["type","name_or_index","to_node"],` +
	`"edge_types":[["context","element","property","internal","hidden","shortcut","weak"],"string_or_number","node"],` +
	`"trace_function_info_fields":[],"trace_node_fields":[],"sample_fields":[],` +
	`"location_fields":["object_index","script_id","line","column"]}`

const nodeFields = 6

const (
	nodeString    = 2
	nodeObject    = 3
	nodeClosure   = 5
	nodeNative    = 8
	nodeSynthetic = 9

	edgeContext  = 0
	edgeElement  = 1
	edgeProperty = 2
	edgeInternal = 3
	edgeWeak     = 6

	detached = 2
)

// nodeWords returns a node's type and name. Viewers group by name, so an object's is its class.
func nodeWords(id lifetime.Identity, object *lifetime.Object) (kind int, name string, detachedness int) {
	switch {
	case object != nil && !object.IsLive():
		return nodeNative, id.Class, detached
	case object != nil:
		return nodeObject, id.Class, 0
	case id.Kind == lifetime.KindFunction && id.Site != nil:
		return nodeClosure, cmp.Or(id.Name, "function") + " at " + id.Site.File + ":" + strconv.Itoa(id.Site.Line), 0
	case id.Kind == lifetime.KindFunction:
		return nodeClosure, cmp.Or(id.Name, "function"), 0
	case id.Kind == lifetime.KindInternal:
		return nodeSynthetic, "(" + audit.Label(id) + ")", 0
	}
	return nodeObject, audit.Label(id), 0
}

// edgeWords returns an edge's type, and its index if that is edgeElement or else its name.
func edgeWords(r lifetime.Reference, s strength) (kind int, name string, index int) {
	kind, name = edgeInternal, strings.TrimSpace(string(r.Via)+" "+r.Name)
	switch r.Via {
	case lifetime.ViaField, lifetime.ViaGlobal, lifetime.ViaElement:
		kind, name = edgeProperty, r.Name
	case lifetime.ViaUpvalue, lifetime.ViaLocal:
		kind, name = edgeContext, r.Name
	default:
	}
	switch {
	case s == weak:
		return edgeWeak, name, 0
	case s == fromKey:
		return edgeInternal, "value in a weak-keyed table", 0
	case r.Via == lifetime.ViaElement:
		if i, err := strconv.ParseUint(strings.Trim(r.Name, "[]"), 10, 31); err == nil {
			return edgeElement, "", int(i)
		}
	}
	return kind, name, 0
}
