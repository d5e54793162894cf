package profiler

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/google/pprof/profile"

	"sandbox/internal/lean"
	"sandbox/lifetime/report"
	"sandbox/scripting/internal/lua/vm"
)

// Write writes what has been sampled so far in the format of `go tool pprof`.
func (p *Profile) Write(w io.Writer) error {
	if lean.Build {
		return errors.ErrUnsupported
	}
	s := p.sampler
	// With this mapping, pprof does not look for a binary to take the names from.
	scripts := &profile.Mapping{ID: 1, File: "sandbox", HasFunctions: true, HasFilenames: true, HasLineNumbers: true}
	out := &profile.Profile{
		SampleType: []*profile.ValueType{
			instructionsValue: {Type: "instructions", Unit: "count"},
			timeValue:         {Type: "time", Unit: "nanoseconds"},
			bytesValue:        {Type: "allocated", Unit: "bytes"},
		},
		DefaultSampleType: "time",
		Sample:            s.order, Mapping: []*profile.Mapping{scripts},
		TimeNanos: s.start.UnixNano(), DurationNanos: int64(time.Since(s.start)),
	}
	functions, namesakes := map[vm.Place]*profile.Function{}, map[string]int{}
	for _, place := range s.places {
		location, line := s.locations[place], place.Line
		place.Line = 0
		if functions[place] == nil {
			functions[place] = &profile.Function{
				ID: uint64(len(functions) + 1), Filename: report.Printable(place.File), StartLine: int64(place.FirstLine),
			}
			out.Function = append(out.Function, functions[place])
			namesakes[place.Function]++
		}
		location.Mapping, location.Line = scripts, []profile.Line{{Function: functions[place], Line: int64(line)}}
		out.Location = append(out.Location, location)
	}
	for place, function := range functions {
		function.Name = report.Printable(profileName(place, namesakes[place.Function] > 1))
	}
	return out.Write(w)
}

// profileName gives each function a name of its own, since pprof adds up those that share one.
func profileName(place vm.Place, shared bool) string {
	switch {
	case place.File == "":
		return "engine: " + place.Function
	case place.Function == "":
		return fmt.Sprintf("function at %s:%d", place.File, place.FirstLine)
	case shared:
		return fmt.Sprintf("%s at %s:%d", place.Function, place.File, place.FirstLine)
	}
	return place.Function
}
