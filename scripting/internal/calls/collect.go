package calls

// Collect runs a full collection for a script.
func (r *Runner) Collect() {
	before := r.Heap.Stats().Collections
	r.ChargeCollections(func() { r.Game.Collect() })
	if r.Heap.Stats().Collections > before {
		r.noteCollection()
	}
}

// ChargeCollections spends budget for the collections that run causes, so that an endless loop of
// them ends about as soon as any other.
func (r *Runner) ChargeCollections(run func()) {
	before := r.Heap.Stats().Work
	run()
	// Calls inside run have paid for their own.
	work := r.Heap.Stats().Work
	before, r.paidWork = max(before, r.paidWork), work
	r.M.Spend(work - before)
}
