package core

import "sandbox/scripting/internal/lua/vm"

// Data is any object of LÖVE's type Data.
type Data interface {
	Object
	// Bytes returns the contents, which the caller must not change.
	Bytes() []byte
}

// AddDataMethods gives a type the methods of Data, but for clone.
func AddDataMethods[T Data](t *Type[T]) *Type[T] {
	t.Refuse("there is no ffi to use a pointer with", "getPointer")
	t.Answer("getFFIPointer", vm.Nil)
	return t.Methods([]Method[T]{
		{"getSize", func(c *vm.Call, self T) int { return ReturnNumbers(c, len(self.Bytes())) }},
		{"getString", func(c *vm.Call, self T) int { return c.Return(t.game.NewString(self.Bytes())) }},
	})
}

// BytesArg returns an argument that must be a string or a Data, and spends budget for going through it.
func BytesArg(c *vm.Call, i int) []byte {
	const bytesPerStep = 16
	var bytes []byte
	if data, ok := As[Data](c.Arg(i)); ok {
		bytes = data.Bytes()
	} else {
		bytes = []byte(c.String(i))
	}
	c.Machine().Spend(len(bytes) / bytesPerStep)
	return bytes
}

// WantsData reads a container type, and reports whether it asks for a Data and not a string.
func WantsData(c *vm.Call, i int) bool {
	return Enum{What: "container type", Names: []string{"data", "string"}}.Arg(c, i) == 0
}
