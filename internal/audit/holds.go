package audit

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"sandbox/lifetime"
)

// mostSampled is how many of a finding's objects have their holders looked at in a run that is not traced.
const mostSampled = 64

// noteHold records who holds one of a finding's objects, and which calls led to that.
func (a *Auditor) noteHold(s *survey, c *culprit) {
	e := c.entry
	// In a traced run every object counts, since any may have come through another caller.
	const mostTraced = 1 << 14
	if e.sampled >= mostTraced || e.sampled >= mostSampled && a.witness == nil {
		return
	}
	if e.sampledCount == e.Count && e.sampledCheck != a.checks {
		return // an earlier check saw the same objects
	}
	e.sampled, e.sampledCount, e.sampledCheck = e.sampled+1, e.Count, a.checks
	if e.sampled > mostSampled {
		// Callers come from the last link alone, and the whole path may be as long as a linked list.
		const edgesOfALink = 8
		a.noteChain(e, c.site, situationOf(s.graph, hopsOf(s.graph, s.endOfPathTo(c, edgesOfALink))).Path)
		return
	}
	path := situationOf(s.graph, hopsOf(s.graph, s.pathTo(c))).Path
	if a.witness != nil && e.stores == nil {
		stores := a.witness.Stores(c.object.Subject(), c.site, path)
		e.stores = &stores
	}
	a.notePath(e, c.site, path)
}

// notePath is noteHold for any reference that the guilty line made, given the path that ends with it.
func (a *Auditor) notePath(e *entry, guilty *lifetime.Site, path []Link) {
	a.noteChain(e, guilty, path)
	const mostHolders = 8
	if holder := a.holderPrint(e, guilty, path); len(e.holders) < mostHolders && !slices.Contains(e.holders, holder) {
		e.holders = append(e.holders, holder)
	}
}

func (a *Auditor) noteChain(e *entry, guilty *lifetime.Site, path []Link) {
	if a.witness == nil {
		return
	}
	callers := a.witness.Callers(guilty, path)
	if callers == nil && guilty != nil && guilty.Caller != nil {
		// The line was not watched, but a library's store always notes who asked for it.
		callers = []*lifetime.Site{guilty.Caller}
	}
	e.addChain(callers)
}

// holderPrint is the part of a long fingerprint that tells one holder from another. It comes from
// the text of the guilty line and the last names on the path, so unrelated edits do not change it.
func (a *Auditor) holderPrint(e *entry, guilty *lifetime.Site, path []Link) string {
	parts := []string{e.stem(), a.wording(guilty)}
	const mostNames = 3
	names := 0
	for _, link := range slices.Backward(path) {
		if link.Via == lifetime.ViaUpvalue && link.Site != nil || names == mostNames {
			break // which function leads to an assigned variable is chance
		}
		switch {
		case link.Via == lifetime.ViaTimer || link.Via == lifetime.ViaTask || link.Via == lifetime.ViaSubscription:
			parts, names = append(parts, a.wording(link.Site)), names+1
		case !isComputed(link.Reference) && !slices.Contains(parts, link.Name):
			parts, names = append(parts, link.Name), names+1
		}
		if holder := link.Holder.Identify(); holder.Kind == lifetime.KindObject || holder.Kind == lifetime.KindClass {
			parts = append(parts, cmp.Or(holder.Class, holder.Name))
			break
		}
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", parts))
	return fmt.Sprintf("%x", sum[:4])
}

func (a *Auditor) wording(site *lifetime.Site) string {
	if a.adviser == nil || site == nil {
		return ""
	}
	return a.adviser.Wording(Line{site.File, site.Line})
}

// isComputed reports whether a reference's name depends on the run, as a list's index does.
func isComputed(r lifetime.Reference) bool {
	return r.Via == lifetime.ViaElement || r.Via == lifetime.ViaKey || r.Site != nil && r.Site.ComputedKey
}
