package report

import (
	"cmp"
	"slices"
	"strings"
)

// A group is findings that are shown together, since mending one may well mend the others.
type group struct {
	// title says what they share. It is empty for a finding that stands alone.
	title    string
	findings []Finding
}

// groups puts together the findings that share an injected fault, or else a line. Each group is where its first was.
func (r *Report) groups(o Options) []group {
	type shared struct {
		fault, file string
		line        int
	}
	all, faults := r.all(), map[string]int{}
	for _, f := range all {
		faults[f.Replay.fault()]++
	}
	var groups []group
	index := map[shared]int{}
	for _, f := range all {
		key := shared{file: f.Site.File, line: f.Site.Line}
		if fault := f.Replay.fault(); fault != "" && faults[fault] > 1 {
			key = shared{fault: fault}
		}
		i, seen := index[key]
		if !seen || key == (shared{}) {
			index[key], groups = len(groups), append(groups, group{findings: []Finding{f}})
			continue
		}
		g := &groups[i]
		g.findings = append(g.findings, f)
		if g.title = counted(len(g.findings), "finding"); key.fault != "" {
			g.title += " follow from one injected fault: " + shownName(key.fault)
		} else {
			g.title += " share the line " + o.place(key.file, key.line)
		}
	}
	return groups
}

// ListedIn reports whether a list such as report.allow accepts the finding. An entry is a
// fingerprint, or a long one. The long ones accept a finding only if they name all its holders.
func (f *Finding) ListedIn(allow []string) bool {
	listed := map[string]bool{}
	for _, entry := range allow {
		for _, holder := range strings.Split(entry, "-")[1:] {
			listed[holder] = true
		}
	}
	holders := strings.Split(f.LongFingerprint, "-")[1:]
	return slices.Contains(allow, f.Fingerprint) ||
		len(holders) > 0 && !slices.ContainsFunc(holders, func(holder string) bool { return !listed[holder] })
}

// fault names the injected fault that a finding needs, if it needs one.
func (r *Replay) fault() string {
	if r == nil || !r.NeedsFault {
		return ""
	}
	return cmp.Or(r.Fault, r.Story)
}
