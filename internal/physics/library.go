package physics

import (
	"errors"
	"runtime"
	"strings"
	"sync"

	"github.com/ByteArena/box2d"
)

// fillContactTable has the library fill its global table of kinds of contact. It would otherwise do so
// at the first contact, while another engine might be reading the table.
var fillContactTable = sync.OnceFunc(func() {
	fixture := &Fixture{M_shape: Circle(Vec{}, 1)}
	box2d.B2ContactFactory(fixture, 0, fixture, 0)
})

// Try calls the library, and returns an error if that fails one of its own checks, which it does by
// panicking. Any other panic, such as a script's error, goes on.
func Try(call func()) (err error) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		_, isRuntimeError := cause.(runtime.Error)
		function, inLibrary := panickingFunction()
		if !inLibrary || cause != "B2Assert" && !isRuntimeError {
			panic(cause)
		}
		err = errors.New("Box2D assertion failed: a value is out of range in " + function)
	}()
	call()
	return nil
}

// panickingFunction names the function that has panicked, when called by a deferred function.
func panickingFunction() (name string, inLibrary bool) {
	var callers [16]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers[:])])
	for {
		frame, more := frames.Next()
		if more && (strings.HasPrefix(frame.Function, "runtime.") || strings.HasSuffix(frame.Function, ".B2Assert")) {
			continue
		}
		_, name, inLibrary = strings.Cut(frame.Function, "/box2d.")
		return strings.NewReplacer("(*", "", ")", "", "B2", "").Replace(name), inLibrary
	}
}

// Distance returns how far apart two fixtures are, and the nearest point of each.
func Distance(a, b *Fixture) (distance float64, onA, onB Vec) {
	input, output, cache := box2d.MakeB2DistanceInput(), box2d.MakeB2DistanceOutput(), box2d.MakeB2SimplexCache()
	input.ProxyA.Set(a.GetShape(), 0)
	input.ProxyB.Set(b.GetShape(), 0)
	input.TransformA, input.TransformB, input.UseRadii = a.GetBody().GetTransform(), b.GetBody().GetTransform(), true
	lockCounters()
	defer unlockCounters()
	box2d.B2Distance(&output, &cache, &input)
	return output.Distance, output.PointA, output.PointB
}

// Manifold returns where a contact's fixtures touch, and the normal from the first to the second.
func Manifold(c Contact) (points []Vec, normal Vec) {
	var manifold box2d.B2WorldManifold
	c.GetWorldManifold(&manifold)
	return manifold.Points[:c.GetManifold().PointCount], manifold.Normal
}
