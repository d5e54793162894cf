package world

import "path"

// A load is one file on its way to becoming an asset, however many requests want it.
type load struct {
	job *job
	// waiters has the needs that the file will meet; wanted counts those not cancelled.
	waiters []*need
	wanted  int
}

// join has a need met by the load of its path, which it starts if there is none.
func (a *Assets) join(n *need) {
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
func (a *Assets) leave(n *need) {
	l := n.load
	n.load = nil
	if l.wanted--; l.wanted == 0 && a.loads[n.path] == l {
		delete(a.loads, n.path)
		a.workers.withdraw(l.job)
		l.job.cancel()
	}
}

func (a *Assets) startJob(p AssetPath, priority float64) *job {
	file := assetFile{path: p, limits: a.limits}
	err := p.check()
	if err == nil {
		var dir string
		file.files, dir, err = a.host.Folder(p.Mod)
		file.shownAs = path.Join(dir, p.File)
	}
	if err == nil {
		file.script = a.host.Script(p)
	}
	j := newJob(file)
	if j.err = err; err == nil && file.script.NeedsFile() {
		a.workers.submit(j, priority)
	} else {
		close(j.done)
	}
	return j
}

// build does a small part of what is left for the game's goroutine to do before a finished load
// can arrive, and reports whether more is left.
func (l *load) build() (more bool) {
	j := l.job
	return j.err == nil && j.content.data != nil && j.file.script.Build(j.content.data)
}

// arrive makes an asset of a load, waiting for it if need be, and tells those who want it.
func (a *Assets) arrive(l *load) {
	a.workers.await(l.job)
	l.job.cancel()
	for l.build() {
	}
	// Scripts run from here on, and may ask for this very path.
	delete(a.loads, l.job.file.path)
	asset, err := a.open(l.job)
	for _, n := range l.waiters {
		if n.load == l {
			n.load = nil
			n.request.meet(n, asset, err)
		}
	}
}

func (a *Assets) open(j *job) (*Asset, error) {
	if asset := a.Opened(j.file.path); asset != nil {
		return asset, nil // a class asked for its own file while that ran
	}
	if j.err != nil {
		return nil, j.err
	}
	stage := a.game.Stage
	asset := &Asset{library: a, path: j.file.path, content: j.content}
	if err := stage.Prepare(asset, a.host.Class()); err != nil {
		return nil, err
	}
	asset.SetName(asset.path.String())
	hard, err := j.file.script.Fill(asset)
	if err != nil {
		return nil, err
	}
	if data := asset.Data(); data != nil {
		hard = data.hardRefs(j.file.script)
	}
	asset.hard, asset.ready = hard, len(hard) == 0
	a.byPath[asset.path] = asset
	stage.Admit(asset, nil)
	return asset, nil
}
