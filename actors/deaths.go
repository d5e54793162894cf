package actors

// deathWatch lets a host act on the deaths of chosen objects, at no cost to a crowd of others.
type deathWatch struct {
	watchers []func(*Object)
	// later is what waits until all that dies together is dead.
	later        []func()
	runningLater bool
}

// WatchDeath has the stage's death watchers told when o dies.
func (o *Object) WatchDeath() { o.deathIsWatched = true }

// OnWatchedDeath adds a function to call as each watched object dies. It must run no script, but
// may leave that to [Stage.AfterDeaths].
func (s *Stage) OnWatchedDeath(watcher func(*Object)) {
	s.deaths.watchers = append(s.deaths.watchers, watcher)
}

// AfterDeaths has a function called once everything that is dying now is dead.
func (s *Stage) AfterDeaths(call func()) { s.deaths.later = append(s.deaths.later, call) }

func (w *deathWatch) tell(o *Object) {
	for _, watcher := range w.watchers {
		watcher(o)
	}
}

// runLater is a loop and not a recursion, since each call may cause more deaths.
func (w *deathWatch) runLater() {
	if w.runningLater || len(w.later) == 0 {
		return
	}
	w.runningLater = true
	defer func() { w.runningLater = false }()
	for len(w.later) > 0 {
		call := w.later[0]
		w.later[0], w.later = nil, w.later[1:]
		call()
	}
}
