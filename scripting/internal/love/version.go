package love

import (
	"fmt"

	"sandbox/scripting/internal/love/core"
	"sandbox/scripting/internal/love/system"
	"sandbox/scripting/internal/lua/vm"
)

// The version of LÖVE that games are told they run in.
const (
	major, minor, revision = 11, 4, 0
	codename               = "Mysterious Mysteries"
)

func openVersion(g *core.Game) {
	for _, field := range []struct {
		name  string
		value vm.Value
	}{
		{"_version", vm.String(fmt.Sprintf("%d.%d", major, minor))}, {"_version_codename", vm.String(codename)},
		{"_version_major", vm.Number(major)}, {"_version_minor", vm.Number(minor)}, {"_version_revision", vm.Number(revision)},
		{"_os", vm.String(system.OS)},
	} {
		g.M.SetByEngine(g.Love, vm.String(field.name), field.value)
	}
	g.TopLevel().
		Answer("getVersion", vm.Number(major), vm.Number(minor), vm.Number(revision), vm.String(codename)).
		Answer("hasDeprecationOutput", vm.False).
		Ignore("no deprecation notices are shown", "setDeprecationOutput").
		Add([]core.Function{{Name: "isVersionCompatible", Call: func(c *vm.Call) int {
			version := c.String(1)
			if _, inParts := vm.AsNumber(c.Arg(1)); inParts {
				version = fmt.Sprintf("%d.%d.%d", c.Int(1), c.Int(2), c.OptInt(3, 0))
			}
			for older := range minor + 1 {
				if version == fmt.Sprintf("%d.%d", major, older) || version == fmt.Sprintf("%d.%d.0", major, older) {
					return c.Return(vm.True)
				}
			}
			return c.Return(vm.False)
		}}})
}
