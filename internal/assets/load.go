package assets

// A load is one file on its way to becoming an asset, however many requests want it.
type load struct {
	job *job
	// waiters has the needs that the file will meet; wanted counts those not cancelled.
	waiters []*need
	wanted  int
}

// join has a need met by the load of its path, which it starts if there is none.
func (a *Library) join(n *need) {
	l := a.loads[n.path]
	if l == nil {
		l = &load{job: a.startJob(n.path, n.request.priority)}
		a.loads[n.path] = l
	} else {
		a.workers.hurry(l.job, n.request.priority)
	}
	n.load = l
	l.waiters = append(l.waiters, n)
	l.wanted++
}

// leave undoes join, and abandons a load that nothing wants any more.
func (a *Library) leave(n *need) {
	l := n.load
	n.load = nil
	if l.wanted--; l.wanted == 0 && a.loads[n.path] == l {
		delete(a.loads, n.path)
		a.workers.end(l.job)
	}
}

func (a *Library) startJob(p Path, priority float64) *job {
	j := newJob(&Source{Path: p, Limits: a.Limits, folders: a.host.Folder})
	if j.err = j.source.locate(); j.err == nil {
		j.opener = a.host.Opener(p)
	}
	if j.err == nil && j.opener.NeedsFile() {
		a.workers.submit(j, priority)
	} else {
		close(j.done)
	}
	return j
}

// build does a small part of what is left for the game's goroutine to do before a finished load
// can arrive, and reports whether more is left.
func (l *load) build() (more bool) { return l.job.err == nil && l.job.opener.Build(l.job.content) }

// arrive makes an asset of a load, waiting for it if need be, and tells those who want it.
func (a *Library) arrive(l *load) {
	err := a.complete(l)
	// Scripts run from here on, and may ask for this very path.
	delete(a.loads, l.job.source.Path)
	asset := a.Opened(l.job.source.Path)
	if asset != nil {
		err = nil // a class asked for its own file while that ran
	} else if err == nil {
		asset, err = a.open(l.job)
	}
	for _, n := range l.waiters {
		if n.load == l {
			n.load = nil
			n.request.meet(n, asset, err)
		}
	}
}

// complete waits for a load's content, and finds room for it. Once one file has not fitted, those
// that were to arrive with it fail too, since decoding each only to refuse it could take minutes.
func (a *Library) complete(l *load) error {
	j := l.job
	defer a.workers.end(j)
	if a.outOfMemory != nil {
		return a.outOfMemory
	}
	if a.workers.await(j); j.err != nil || j.content == nil {
		return j.err
	}
	if a.outOfMemory = a.host.Charge(j.content.Bytes()); a.outOfMemory != nil {
		return a.outOfMemory
	}
	for l.build() {
	}
	return nil
}

func (a *Library) open(j *job) (*File, error) {
	file := &File{Path: j.source.Path, Content: j.content, library: a}
	if needy, ok := j.content.(Needy); ok {
		file.Refs = needy.Needs()
	}
	admit, err := j.opener.Open(file)
	if err != nil {
		return nil, err
	}
	file.ready = len(file.Refs) == 0
	a.byPath[file.Path] = file
	admit()
	return file, nil
}
