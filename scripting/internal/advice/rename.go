package advice

import (
	"fmt"
	"strings"

	"sandbox/internal/audit"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/object"
	"sandbox/scripting/internal/outline"
)

// Rename returns the advice for a misspelt name.
func Rename(rt *object.Runtime, typed, meant string) audit.Advice {
	return func(finding *report.Finding) {
		finding.Help = fmt.Sprintf("Rename it to %s. If %s is meant, and only unused for now, put `-- sandbox: allow misspelt (why)` on this line.", meant, typed)
		if !rt.Options.ProposeFixes {
			return
		}
		f := rt.Outline(finding.Site.File)
		for i := f.OnLine(finding.Site.Line).From; i < len(f.Tokens); i++ {
			if f.Word(i) == typed || f.Tokens[i].Value == typed {
				finding.Proposals = []report.Fix{{
					Remedy: "rename", Reason: fmt.Sprintf("%s is spelt %s", typed, meant),
					Edits: []report.Edit{f.Replace(outline.Span{From: i, To: i + 1}, strings.Replace(f.Word(i), typed, meant, 1))},
				}}
				return
			}
		}
	}
}
