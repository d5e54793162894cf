package main

import (
	"context"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"sync"
	"time"
)

// interruptible returns the process's console, and a context that ends when the command should stop
// and write its report so far: on a signal, or when nobody reads its output. A second Ctrl-C ends
// the process at once.
func interruptible() (context.Context, console) {
	ctx, stop := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, stopSignals()...)
	go func() {
		<-signals
		stop()
		// One event may be told twice, as when `timeout` signals both a process and its group.
		time.AfterFunc(time.Second/2, func() { signal.Reset(os.Interrupt) })
	}()
	surviveClosedPipes()
	// With `| head`, a short run should still end as usual, and an endless one should end.
	const timeToFinish = 2 * time.Second
	readerGone := func() { time.AfterFunc(timeToFinish, stop) }
	return ctx, console{asPipe(os.Stdout, readerGone), asPipe(os.Stderr, readerGone)}
}

// A pipe is an output whose reader may leave, which is no error. What is written after that is dropped.
type pipe struct {
	file *os.File
	gone func()
}

func asPipe(file *os.File, gone func()) io.Writer {
	if info, err := file.Stat(); err != nil || info.Mode()&(fs.ModeNamedPipe|fs.ModeSocket) == 0 {
		return file
	}
	return pipe{file, sync.OnceFunc(gone)}
}

func (p pipe) Write(text []byte) (int, error) {
	if _, err := p.file.Write(text); err != nil {
		p.gone()
	}
	return len(text), nil
}
