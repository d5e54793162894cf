//go:build !unix

package main

import (
	"os"
	"syscall"
)

// On Windows, closing the console and logging off come as SIGTERM.
func stopSignals() []os.Signal { return []os.Signal{os.Interrupt, syscall.SIGTERM} }

func surviveClosedPipes() {}
