package audit

// Grounds are what makes a line remove something, as far as its source shows.
//
// In a game that adds at a steady pace, a list that keeps its last ten entries and one that keeps each
// for ten seconds act alike. Only the second lets go by itself.
type Grounds uint8

// The grounds.
const (
	UnknownGrounds Grounds = iota
	// ForRoom is a removal that waits for a list to be too long.
	ForRoom
	// ByExpiry is one in a loop that tests the entries in every frame.
	ByExpiry
)

// makesRoom reports whether an act took something away only because another thing came.
func (t *HoldTrial) makesRoom(d *doubt, act act) bool {
	grounds := UnknownGrounds
	if adviser := t.second.adviser; adviser != nil && act.site != nil {
		grounds = adviser.GroundsOf(Line{act.site.File, act.site.Line}, Line{d.entry.Site.File, d.entry.Site.Line})
	}
	return grounds == ForRoom || grounds == UnknownGrounds && d.storedIn[act.turn]
}
