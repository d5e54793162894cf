package lifetime_test

import (
	"fmt"

	"sandbox/lifetime"
)

func ExampleMakeShareable() {
	heap := lifetime.NewHeap()
	owner := lifetime.MakeShareable(heap, lifetime.Resource[string]{
		Value:  "car",
		Delete: func(name string) { fmt.Println("scrapped the", name) },
	})
	driver, observer := owner.Copy(nil), owner.Weak(nil)

	owner.Reset()
	fmt.Println("owners:", driver.UseCount())
	driver.Reset()
	fmt.Println("still there:", observer.IsValid())
	// Output:
	// owners: 1
	// scrapped the car
	// still there: false
}

func ExampleMakeShared() {
	heap := lifetime.NewHeap()
	mesh := lifetime.MakeShared(heap, lifetime.Resource[string]{Value: "mesh", Bytes: 4096})
	observer := mesh.Weak(nil)

	mesh.Reset()
	fmt.Println("bytes with a weak pointer left:", heap.PointerStats().Bytes)
	observer.Reset()
	fmt.Println("bytes with none:", heap.PointerStats().Bytes)
	// Output:
	// bytes with a weak pointer left: 4096
	// bytes with none: 0
}

func ExampleShared_ToRef() {
	pointer := lifetime.MakeShared(lifetime.NewHeap(), lifetime.Resource[int]{Value: 42})
	reference, _ := pointer.ToRef(nil)
	pointer.Reset()

	_, ok := pointer.ToRef(nil)
	fmt.Println(reference.Get(), ok)
	// Output: 42 false
}

func ExampleSharedFrom() {
	type widget struct{ self lifetime.SharedFrom[*widget] }
	w := &widget{}
	owner := lifetime.MakeShared(lifetime.NewHeap(), lifetime.Resource[*widget]{Value: w})
	w.self = owner.From()

	fmt.Println("owners:", w.self.Pin(nil).UseCount())
	// Output: owners: 2
}

func ExampleMakeUnique() {
	heap := lifetime.NewHeap()
	first := lifetime.MakeUnique(heap, lifetime.Resource[string]{
		Value:  "log",
		Delete: func(name string) { fmt.Println("closed the", name) },
	})
	second := first.Move(nil)
	fmt.Println(first.IsHeld(), second.IsHeld())

	// No root reaches the handle, so it lets go.
	heap.Collect()
	// Output:
	// false true
	// closed the log
}

func ExampleStrong() {
	heap := lifetime.NewHeap()
	note := &lifetime.Object{}
	heap.Add(note, nil, lifetime.Origin{})
	strong := &lifetime.Strong[*lifetime.Object]{}
	heap.AddRoot(strong)

	strong.Set(note, nil)
	heap.Collect()
	fmt.Println("while held:", note.IsLive())
	strong.Reset()
	heap.Collect()
	fmt.Println("after Reset:", note.IsLive())
	// Output:
	// while held: true
	// after Reset: false
}

func ExampleHeap_AddReferencer() {
	heap := lifetime.NewHeap()
	note := &lifetime.Object{}
	heap.Add(note, nil, lifetime.Origin{})
	cache := heap.AddReferencer("cache", nil, nil, func() []lifetime.Node { return []lifetime.Node{note} })

	heap.Collect()
	fmt.Println("while listed:", note.IsLive())
	cache.Cancel()
	heap.Collect()
	fmt.Println("after Cancel:", note.IsLive())
	// Output:
	// while listed: true
	// after Cancel: false
}
