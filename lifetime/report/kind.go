package report

// Kind is the kind of a finding or warning.
type Kind string

// Findings fail a run.
const (
	WorldLeak       Kind = "world-leak"
	LevelLeak       Kind = "level-leak"
	Zombie          Kind = "zombie"
	UseAfterDestroy Kind = "use-after-destroy"
	Dangling        Kind = "dangling"
	RunawayStrong   Kind = "runaway-strong"
	SharedCycle     Kind = "shared-cycle"
	Growth          Kind = "growth"
	ScriptError     Kind = "script-error"
)

// Warnings fail only a strict run.
const (
	HeldAtQuit       Kind = "held-at-quit"
	SyncLoad         Kind = "sync-load"
	WeakPinnedMemory Kind = "weak-pinned-memory"
	DataGrowth       Kind = "data-growth"
	PileUp           Kind = "pile-up"
	SlowRelease      Kind = "slow-release"
	Orphan           Kind = "orphan"
	Churn            Kind = "churn"
	Misspelt         Kind = "misspelt"
)

// IsWarning reports whether the kind fails only a strict run.
func (k Kind) IsWarning() bool {
	switch k {
	case HeldAtQuit, SyncLoad, WeakPinnedMemory, DataGrowth, PileUp, SlowRelease, Orphan, Churn, Misspelt:
		return true
	default:
		return false
	}
}

// Kinds returns every kind of finding and warning.
func Kinds() []Kind {
	var all []Kind
	for _, info := range kinds() {
		all = append(all, info.kind)
	}
	return all
}

// kindInfo describes a kind to someone who has not read the manual.
type kindInfo struct {
	kind Kind
	// one and many are the nouns with which the summary counts it. Without them it is not named there.
	one, many string
	// meaning says what happened, harm why that matters, and cure what usually mends it.
	meaning, harm, cure string
}

func (k Kind) info() kindInfo {
	for _, info := range kinds() {
		if info.kind == k {
			return info
		}
	}
	return kindInfo{kind: k, meaning: string(k)}
}

func kinds() []kindInfo {
	const letGo = "Clear the reference when the object ends, declare it as a property, or store a weak reference."
	const remove = "Remove each entry when it is finished with, let the level own it, or give the holder a limit."
	return []kindInfo{
		{WorldLeak, "", "", "A reference keeps a world alive after its teardown.",
			"Everything in that world stays in memory for the rest of the game.", letGo},
		{LevelLeak, "level leak", "level leaks", "A reference keeps part of an unloaded level alive past the grace period.",
			"Unloading the level frees less than it should.", letGo},
		{Zombie, "", "", "A reference keeps a destroyed object alive past the grace period.",
			"The object cannot be collected, and using it is an error.", letGo},
		{UseAfterDestroy, "use after destroy", "uses after destroy", "A dead object was used after the frame in which it died.",
			"The callback stopped with an error.", "Test is_valid first, or keep the object in a property or a weak reference."},
		{Dangling, "dangling reference", "dangling references", "A raw reference was read after its target was collected.",
			"In C++ this would read freed memory.", "Use a weak reference, and test what it gives."},
		{RunawayStrong, "runaway strong handle", "runaway strong handles", "Only its own target reaches a strong handle, so nothing can reset it.",
			"The object is never collected.", "Keep the handle outside the object, or store the object itself."},
		{SharedCycle, "shared cycle", "shared cycles", "Counted values hold each other, so they are never freed.",
			"Their deleters never run.", "Make one pointer of the cycle weak."},
		{Growth, "growing holder", "growing holders", "One holder gains objects or callbacks on every round trip to a level.",
			"The game grows and slows with each visit.", remove},
		{ScriptError, "script error", "script errors", "A callback raised an error.",
			"The rest of the callback did not run.", "Follow the traceback to the cause."},
		{HeldAtQuit, "", "", "A reference held part of a world when the run ended.",
			"It would keep that world alive if the game went on without it.", letGo},
		{SyncLoad, "", "", "Loading an asset blocked a frame.",
			"Players see a stutter.", "Load the asset in the background, or before play begins."},
		{WeakPinnedMemory, "", "", "Weak pointers hold the memory of a freed make_shared value.",
			"Its bytes stay in use until the last weak pointer goes.", "Use ptr.make_shareable, or reset the weak pointers."},
		{DataGrowth, "", "", "One holder gains plain data on every round trip to a level.",
			"The game grows with each visit.", remove},
		{PileUp, "pile-up", "pile-ups", "What one line makes or stores keeps gaining, and does not level off.",
			"The game grows and slows for as long as it is played.", remove},
		{SlowRelease, "slow release", "slow releases", "A dead object is held past the grace period, until its holder lets go by itself.",
			"Its memory is freed late, and using it meanwhile is an error.", letGo},
		{Orphan, "orphan", "orphans", "An actor is still live after the actor that spawned and kept it was destroyed.",
			"Others from the same line ended with their owners, so one way of ending forgets it.", "Let its owner take ownership of it."},
		{Churn, "churning line", "churning lines", "One line makes a costly thing in most frames, or forces several collections in one.",
			"Frames take longer than they need to.", "Make the thing once and keep it, or collect once after the loop."},
		{Misspelt, "misspelt name", "misspelt names", "A name is near one of the engine's, and nothing uses it.",
			"The engine never calls or reads it.", "Use the engine's name."},
	}
}
