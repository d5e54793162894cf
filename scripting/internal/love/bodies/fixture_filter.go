package bodies

import (
	"sandbox/internal/physics"
	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/lua/vm"
)

const categories = 16

func defineFilter(b binder[*fixture, *physics.Fixture]) {
	filtering := func(name string, change func(*vm.Call, *physics.Filter)) {
		b.action(name, func(c *vm.Call, f *physics.Fixture) {
			filter := f.GetFilterData()
			change(c, &filter)
			f.SetFilterData(filter)
		})
	}
	// LÖVE's mask lists the categories that are ignored, and Box2D's those that are not.
	filtering("setCategory", func(c *vm.Call, filter *physics.Filter) { filter.CategoryBits = categoriesArg(c) })
	filtering("setMask", func(c *vm.Call, filter *physics.Filter) { filter.MaskBits = ^categoriesArg(c) })
	filtering("setGroupIndex", func(c *vm.Call, filter *physics.Filter) { filter.GroupIndex = int16(c.Int(2)) })
	filtering("setFilterData", func(c *vm.Call, filter *physics.Filter) {
		*filter = physics.Filter{CategoryBits: uint16(c.Int(2)), MaskBits: uint16(c.Int(3)), GroupIndex: int16(c.Int(4))}
	})
	b.query("getCategory", func(c *vm.Call, f *physics.Fixture) int { return giveCategories(c, f.GetFilterData().CategoryBits) })
	b.query("getMask", func(c *vm.Call, f *physics.Fixture) int { return giveCategories(c, ^f.GetFilterData().MaskBits) })
	b.query("getGroupIndex", func(c *vm.Call, f *physics.Fixture) int {
		return core.ReturnNumbers(c, int(f.GetFilterData().GroupIndex))
	})
	b.query("getFilterData", func(c *vm.Call, f *physics.Fixture) int {
		filter := f.GetFilterData()
		return core.ReturnNumbers(c, int(filter.CategoryBits), int(filter.MaskBits), int(filter.GroupIndex))
	})
}

func categoriesArg(c *vm.Call) (bits uint16) {
	for _, category := range core.NumbersArg(c, 2, nil) {
		if !(category >= 1 && category < categories+1) {
			c.Errorf("Values must be in range 1-16.")
		}
		bits |= 1 << (int(category) - 1)
	}
	return bits
}

func giveCategories(c *vm.Call, bits uint16) (results int) {
	for i := range categories {
		if bits>>i&1 != 0 {
			results += core.ReturnNumbers(c, i+1)
		}
	}
	return results
}
