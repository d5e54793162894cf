package watch

import (
	"errors"
	"path/filepath"
	"sync"

	"github.com/fsnotify/fsnotify"
)

// An inbox takes the system's events as they come, however many. On Windows the goroutine that
// sends them also answers fsnotify's Add, so whoever calls Add must not be the one to receive them.
type inbox struct {
	mutex sync.Mutex
	batch batch
	// arrived has a token if something may have come since the last take.
	arrived chan struct{}
}

// A batch is what has happened to each file, by its path.
type batch struct {
	changes map[string]fsnotify.Op
	// overflowed is set if the system dropped events.
	overflowed bool
	err        error
}

// fill returns when the source is closed.
func (in *inbox) fill(source *fsnotify.Watcher) {
	for open := true; open; {
		var event fsnotify.Event
		var err error
		select {
		case event, open = <-source.Events:
		case err, open = <-source.Errors:
		}
		in.add(event, err)
	}
}

func (in *inbox) add(event fsnotify.Event, err error) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	switch b := &in.batch; {
	case errors.Is(err, fsnotify.ErrEventOverflow):
		b.overflowed = true
	case err != nil:
		b.err = err
	case event.Op&^fsnotify.Chmod == 0:
		return
	case b.changes == nil:
		b.changes = map[string]fsnotify.Op{}
		fallthrough
	default:
		b.changes[filepath.Clean(event.Name)] |= event.Op
	}
	select {
	case in.arrived <- struct{}{}:
	default:
	}
}

func (in *inbox) take() (taken batch) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	taken, in.batch = in.batch, batch{}
	return taken
}
