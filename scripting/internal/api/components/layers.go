package components

import (
	"math"

	"sandbox/actors"
	"sandbox/scripting/internal/lua/vm"
	"sandbox/scripting/internal/object"
)

// maxLayerNames is the number of bits in actors.Layers.Named.
const maxLayerNames = 64

// longestLayerName bounds the memory of the names, which are kept for good.
const longestLayerName = 1024

// A layerList is read again in each frame, since a script may change it in place.
type layerList struct {
	names *layerTable
	list  *vm.Table
}

func (l *layerList) Layers() actors.Layers {
	layers, _ := l.read()
	return layers
}

// read reports false if it had to leave an element out.
func (l *layerList) read() (all actors.Layers, ok bool) {
	if l.list.Len() == 0 {
		return l.readSet()
	}
	ok = l.list.Len() <= 2*maxLayerNames // The length is bounded, since this is read outside any budget.
	for i := range min(l.list.Len(), 2*maxLayerNames) {
		layers, valid := l.names.layersOf(l.list.GetInt(i + 1))
		all.Numbered, all.Named, ok = all.Numbered|layers.Numbered, all.Named|layers.Named, ok && valid
	}
	return all, ok
}

// readSet is read for a set of names, such as {wall = true}.
func (l *layerList) readSet() (all actors.Layers, ok bool) {
	ok = true
	key, value, more := l.list.Next(vm.Nil)
	for left := 2 * maxLayerNames; more && left > 0; left-- {
		if _, isName := vm.AsString(key); isName && value == vm.True {
			layers, valid := l.names.layersOf(key)
			all.Named, ok = all.Named|layers.Named, ok && valid
		} else if value != vm.False {
			ok = false
		}
		key, value, more = l.list.Next(key)
	}
	return all, ok && !more
}

// layersOf reads a bit mask or a name. A negative mask, as bit.bnot gives, has every name too.
func (p *layerTable) layersOf(v vm.Value) (layers actors.Layers, ok bool) {
	if n, ok := vm.AsNumber(v); ok {
		if n != math.Trunc(n) || math.Abs(n) > 1<<53 {
			return layers, false
		}
		if n < 0 {
			layers.Named = math.MaxUint64
		}
		layers.Numbered = uint64(int64(n))
		return layers, true
	}
	if name, ok := vm.AsString(v); ok && len(name) <= longestLayerName {
		bit, known := p.layerNames[name]
		if !known {
			if bit = len(p.layerNames); bit == maxLayerNames {
				return layers, false
			}
			if p.layerNames == nil {
				p.layerNames = map[string]int{}
			}
			p.layerNames[name] = bit
		}
		return actors.Layers{Named: 1 << bit}, true
	}
	return layers, false
}

func (p *layerTable) share(layers actors.Layers) actors.LayerSource {
	const mostShared = 256
	if p.fixedLayers == nil || len(p.fixedLayers) > mostShared {
		p.fixedLayers = map[actors.Layers]actors.LayerSource{}
	}
	if p.fixedLayers[layers] == nil {
		p.fixedLayers[layers] = layers
	}
	return p.fixedLayers[layers]
}

// read returns the layers that a value gives, or else nil and what it should have been.
func (p *layerTable) read(v vm.Value) (source actors.LayerSource, wanted string) {
	layers, isSingle := p.layersOf(v)
	list, isList := object.PlainTable(v)
	switch {
	case isSingle:
		return p.share(layers), ""
	case isList && (&layerList{p, list}).isValid():
		return &layerList{p, list}, ""
	case len(p.layerNames) == maxLayerNames:
		return nil, "a bit mask or among the 64 layer names in use, since there is room for no more"
	}
	return nil, "a whole number (a bit mask), a name, or a list or set of names"
}

// SetLayers copies a field that is a layer or a mask. Nil gives nil.
func SetLayers(rt *object.Runtime, to *actors.LayerSource, f object.Field) error {
	source, wanted := object.Shared[layerTable](rt).read(f.Value)
	if source == nil && f.Value != vm.Nil {
		return f.MustBe(wanted)
	}
	*to = source
	return nil
}

func (l *layerList) isValid() bool {
	_, ok := l.read()
	return ok
}

// layerTable is what the colliders of one engine know of layers.
type layerTable struct {
	// layerNames gives each name its bit, in the order first seen.
	layerNames map[string]int
	// fixedLayers has one copy of each common set, which all its colliders read.
	fixedLayers map[actors.Layers]actors.LayerSource
}
