package actors

import "fmt"

// An ObjectLimitError says that there is no room for another object.
type ObjectLimitError struct{ Limit int }

func (e *ObjectLimitError) Error() string {
	return fmt.Sprintf("more than %d objects exist (limits.objects)", e.Limit)
}

// A DepthLimitError says that callbacks have led to each other too many times over.
type DepthLimitError struct{ Limit int }

func (e *DepthLimitError) Error() string {
	return fmt.Sprintf("more than %d events, spawns or destroys, each caused by the one before (limits.event_depth)", e.Limit)
}

// EndAll calls end again and again until it reports that nothing was left in play, since an end_play can
// make objects which must end too. After MaxDepth rounds, making an object is an error.
func (s *Stage) EndAll(end func() (ended bool)) (ended bool) {
	exhausted := s.exhausted
	for round := 1; end(); round++ {
		ended, s.exhausted = true, s.exhausted || round >= s.MaxDepth
	}
	s.exhausted = exhausted
	return ended
}

// SkipIfNoneArrived wraps one part of a round of [Stage.EndAll], which must end all that it covers. It is
// not called again until something has begun play or moved, so a crowd is gone through only once.
func (s *Stage) SkipIfNoneArrived(end func() (ended bool)) func() bool {
	seen := -1
	return func() bool {
		if seen == s.arrivals {
			return false
		}
		seen = s.arrivals
		return end()
	}
}

func (s *Stage) checkRoom() error {
	if stats := s.Heap.Stats(); stats.Live+stats.Dead >= s.MaxObjects {
		return &ObjectLimitError{s.MaxObjects}
	}
	if s.exhausted {
		return &DepthLimitError{s.MaxDepth}
	}
	return nil
}
