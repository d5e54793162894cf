package fix

import (
	"regexp"
	"slices"
	"strings"

	"sandbox/lifetime"
	"sandbox/lifetime/report"
)

// A surplus allows for a pile-up's having gone. The game may do less often what it still does, show other
// numbers, and draw fewer things of the class that piled up. Actors of that class may end, but only unseen.
type surplus struct {
	class string
	// carrier is the class of the actor that a pile of components is drawn with.
	carrier string
	isActor bool
	// stillDone has all that the edited game does. A duplicate timer does not fire in the same frames as the one that stays.
	stillDone map[deed]bool
	// seen has the differences that were allowed.
	seen []string
}

// lacksOnlySurplus says which of those differences an edited game shows. Any other is an error.
func (t *playthrough) lacksOnlySurplus(edited *playthrough, pile *report.Finding) (stopped string, err error) {
	s := &surplus{class: pile.Class, stillDone: map[deed]bool{}}
	if len(pile.Path) > 0 {
		last := pile.Path[len(pile.Path)-1]
		if s.isActor = last.Via == string(lifetime.ViaActor); last.Via == string(lifetime.ViaComponent) {
			s.carrier = last.Holder
		}
	}
	for _, f := range edited.frames {
		for _, d := range withoutNumbers(f.deeds) {
			s.stillDone[d] = true
		}
	}
	frames := max(len(t.frames), len(edited.frames))
	if pile.Kind != report.PileUp {
		frames = min(len(t.frames), len(edited.frames)) // gc.check_growth stops sooner once nothing gains
	}
	for n := range frames {
		if what := s.beyondInDeeds(t.frame(n).deeds, edited.frame(n).deeds); what != "" {
			return "", inFrame(n, what)
		}
		if what := s.beyondInDrawing(t.frame(n), edited.frame(n)); what != "" {
			return "", inFrame(n, what)
		}
	}
	const mostSaid = 3
	return strings.Join(s.seen[:min(len(s.seen), mostSaid)], ", and "), nil
}

func (s *surplus) allow(difference string) {
	if !slices.Contains(s.seen, difference) {
		s.seen = append(s.seen, difference)
	}
}

// beyondInDeeds returns a difference that the surplus does not account for, or "".
func (s *surplus) beyondInDeeds(before, after []deed) string {
	if ends := (deed{destroys, s.class}); s.isActor && slices.Contains(without(after, before), ends) {
		s.allow("each " + s.class + " is destroyed, unseen")
		isEnd := func(d deed) bool { return d == ends }
		before, after = slices.DeleteFunc(slices.Clone(before), isEnd), slices.DeleteFunc(slices.Clone(after), isEnd)
	}
	if s.isActor {
		return differenceInDeeds(before, after)
	}
	was, is := withoutNumbers(before), withoutNumbers(after)
	lost, gained := without(was, is), without(is, was)
	switch i := slices.IndexFunc(lost, func(d deed) bool { return !s.stillDone[d] }); {
	case gained != nil:
		return "the game also " + gained[0].String()
	case i >= 0:
		return "the game no longer " + lost[i].String()
	case lost != nil:
		s.allow("the game " + lost[0].String() + " less often")
	case !slices.Equal(before, after):
		s.allow("some numbers that are printed differ")
	}
	return ""
}

func (s *surplus) beyondInDrawing(before, after frame) string {
	switch {
	case before.drawing == after.drawing:
		return ""
	case s.isActor:
		return differenceInDrawing(before, after)
	case before.drawingWithoutNumbers == after.drawingWithoutNumbers:
		s.allow("some numbers that are drawn differ")
		return ""
	}
	classes := classesThatDiffer(before, after)
	if classes == nil {
		return drawsOtherwise("")
	}
	for _, class := range classes {
		was, is := before.objectsDrawn(class), after.objectsDrawn(class)
		if isFewer, isCarrier := class == s.class && is < was, class == s.carrier && class != "" && is == was; !isFewer && !isCarrier {
			return drawsOtherwise(class)
		}
	}
	s.allow("fewer of " + s.class + " are drawn")
	return ""
}

func (f frame) objectsDrawn(class string) int {
	if i := slices.IndexFunc(f.drawnBy, func(d classDrawing) bool { return d.class == class }); i >= 0 {
		return f.drawnBy[i].objects
	}
	return 0
}

var numeral = regexp.MustCompile(`[0-9]+`)

func withoutNumbers(deeds []deed) []deed {
	deeds = slices.Clone(deeds)
	for i, d := range deeds {
		if d.verb == prints {
			deeds[i].what = numeral.ReplaceAllString(d.what, "N")
		}
	}
	return deeds
}
