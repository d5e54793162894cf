package actors

import (
	"strconv"

	"sandbox/lifetime"
)

// Callback is a function that the engine calls on an object's script.
type Callback uint8

// The callbacks, in the order of a life.
const (
	Init Callback = iota
	BeginPlay
	Tick
	Draw
	EndPlay
	BeginDestroy
	FinishDestroy
	// Callbacks is their number.
	Callbacks
)

func (c Callback) String() string {
	return [...]string{"init", "begin_play", "tick", "draw", "end_play", "begin_destroy", "finish_destroy"}[c]
}

// A Script is the scripted side of one object. Its methods report a script's errors themselves.
type Script interface {
	// Fields returns the node that holds the object's fields. It is traced from [Object.GainFields] on.
	Fields() lifetime.Node
	// Handles reports whether a callback does anything.
	Handles(Callback) bool
	// Call runs a callback other than Tick. Only EndPlay has a reason.
	Call(callback Callback, reason string)
	Tick(dt float64)
	// Prefetch reads what a callback is likely to. It has no effect, and its result means nothing.
	Prefetch() uint32
	// Seal makes every further use of the object an error.
	Seal()
}

// A Handler is what a timer, task or subscription runs.
type Handler interface {
	// Node returns what must stay alive for Call to work.
	Node() lifetime.Node
	Call(registration *Registration, args []Value)
}

// A Value is an event's argument: an [Entity], a [Text], a [Flag] or a script's own value.
type Value interface {
	String() string
}

// Text is a string as a Value.
type Text string

func (t Text) String() string { return string(t) }

// Flag is a bool as a Value.
type Flag bool

func (f Flag) String() string { return strconv.FormatBool(bool(f)) }

// Number is a number as a Value.
type Number float64

func (n Number) String() string { return strconv.FormatFloat(float64(n), 'g', 14, 64) }
