// Package lifetime is an object table with a mark-and-sweep collector, in Unreal Engine's model.
// It knows nothing of Lua, actors or pixels: it sees roots, and nodes that list their references.
//
// An [Object] is live, then perhaps dead, then collected. Death is declared, with [Heap.Kill];
// collection is found out, by [Heap.Collect] or slice by slice by [Heap.Step]. An object is doomed
// once it or one of its outers is dead. Package audit says who keeps doomed objects alive.
//
// # The invariant
//
// While a collection is marking, no node that has been traced refers to an unmarked node. It holds
// because every store of one node into another calls [Heap.Barrier], and objects and handles are
// marked as they are made. Only roots and the running stack may break it: they are traced again in
// the slice that ends the marking. From then on an unmarked object counts as collected, even if
// the sweep has not reached it, so that nothing can bring it back.
//
// A Heap and all that it holds belong to one goroutine.
package lifetime
