package witness

import (
	"slices"

	"sandbox/actors"
	"sandbox/internal/audit"
	"sandbox/lifetime"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
)

// A holding is a table or variable into which a followed object was stored.
type holding struct {
	holder lifetime.Node
	note   *note
}

// followed returns the object or plain value that a value is, if its history is wanted.
func (w *Witness) followed(v vm.Value) lifetime.Node {
	// One line may make all of a game's tables, so only so many of their stores are followed.
	const mostPlainStores = 50_000
	switch n := vm.NodeOf(v).(type) {
	case nil:
	case actors.Entity:
		if w.plan.Follows(n.Lifetime()) {
			return n.Lifetime().Self()
		}
	default:
		if w.plainStores < mostPlainStores && w.plan.FollowsPlain(n) {
			return n
		}
	}
	return nil
}

// Storing notes a store by a guilty line, or one of a followed object.
func (w *Witness) Storing(holder lifetime.Node, key, value, old vm.Value, site *lifetime.Site) *lifetime.Site {
	if site == nil {
		return nil
	}
	if vm.NodeOf(value) == nil {
		w.noteRemoval(holder, key, old, value, site)
	}
	if subject := w.followed(old); subject != nil && !vm.RawEqual(old, value) && !isList(holder, key) {
		w.forget(subject, holder)
	}
	subject := w.followed(value)
	if keyed := w.followed(key); keyed != nil && value == vm.Nil {
		w.forget(keyed, holder)
	} else if subject == nil {
		subject = keyed
	}
	switch {
	case subject != nil:
		return w.noteStore(holder, subject, site).site
	case w.isGuilty(site):
		return w.noteAt(site, nil, nil).site
	}
	return site
}

// isList reports whether a store may be part of a swap, after which the table still has the old value.
func isList(holder lifetime.Node, key vm.Value) bool {
	_, isTable := holder.(*vm.Table)
	_, isNumber := vm.AsNumber(key)
	return isTable && isNumber
}

func (w *Witness) forget(subject, holder lifetime.Node) {
	w.holdings[subject] = slices.DeleteFunc(w.holdings[subject], func(h holding) bool { return h.holder == holder })
}

func (w *Witness) noteStore(holder, subject lifetime.Node, site *lifetime.Site) *note {
	if _, isObject := subject.(lifetime.Managed); !isObject {
		w.plainStores++
	}
	from := w.source(subject, holder)
	// A copy that comes round to a line that it has been through is that store again.
	for earlier := from; earlier != nil; earlier = earlier.from {
		if earlier.site.File == site.File && earlier.site.Line == site.Line {
			from = earlier.from
			break
		}
	}
	n := w.noteAt(site, subject, from)
	const mostHoldings = 32
	w.forget(subject, holder)
	kept := w.holdings[subject]
	if len(kept) == mostHoldings {
		// The line with most holdings makes passing copies, so its oldest is the one to lose.
		counts, busiest := map[*note]int{}, n
		for _, h := range kept {
			if counts[h.note]++; counts[h.note] > counts[busiest] {
				busiest = h.note
			}
		}
		i := slices.IndexFunc(kept, func(h holding) bool { return h.note == busiest })
		kept = slices.Delete(kept, i, i+1)
	}
	w.holdings[subject], w.latest[subject] = append(kept, holding{holder, n}), n
	return n
}

// source guesses which store the running function got an object from: the latest into a holder that
// the function has at hand. Reads are not observed, so that a second run stays quick.
func (w *Witness) source(subject, into lifetime.Node) *note {
	holdings := w.holdings[subject]
	if len(holdings) == 0 {
		return nil
	}
	atHand := w.tablesAtHand()
	for _, h := range slices.Backward(holdings) {
		if t, isTable := h.holder.(*vm.Table); h.holder != into && isTable && atHand[t] {
			return h.note
		}
	}
	return nil
}

// tablesAtHand returns the tables in the running function's variables, and those in their first fields.
func (w *Witness) tablesAtHand() map[*vm.Table]bool {
	const mostFields = 24
	tables := map[*vm.Table]bool{}
	for value := range w.m.RunningValues() {
		t, ok := vm.AsTable(value)
		if !ok || tables[t] {
			continue
		}
		tables[t] = true
		fields := 0
		for _, field := range t.All() {
			if fields++; fields > mostFields {
				break
			}
			if inner, ok := vm.AsTable(field); ok && inner.Host() == nil {
				tables[inner] = true
			}
		}
	}
	return tables
}

// Stores returns the stores that led to the last link of a path or, with none, to the running line.
func (w *Witness) Stores(subject lifetime.Node, guilty *lifetime.Site, path []audit.Link) (stores audit.Stores) {
	var last *note
	if len(path) > 0 {
		last = w.noteOf(guilty, path)
	} else if last = w.source(subject, nil); last == nil {
		last = w.latest[subject]
	}
	for n := last; n != nil; n = n.from {
		moment := report.Moment{Event: report.Stored, File: n.site.File, Line: n.site.Line, Frame: n.frame}
		// A note that is not about this object alone says where, and not how often.
		if n.times > 1 && n.subject == subject {
			moment.Times = n.times
		}
		if o, isObject := subject.(lifetime.Managed); isObject {
			moment.Frame = max(moment.Frame, o.Lifetime().Origin().Frame)
		}
		if n.afterDeath {
			stores.After = slices.Insert(stores.After, 0, moment)
		} else {
			stores.Before = slices.Insert(stores.Before, 0, moment)
		}
	}
	return stores
}
