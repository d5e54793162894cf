package window

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestEveryKeyHasANameOfItsOwn(t *testing.T) {
	eitherOfTwo := map[ebiten.Key]bool{ebiten.KeyAlt: true, ebiten.KeyControl: true, ebiten.KeyShift: true, ebiten.KeyMeta: true}
	named := map[string]ebiten.Key{}
	for key := range ebiten.KeyMax + 1 {
		name := usKeyName(key)
		if _, taken := named[name]; eitherOfTwo[key] != (name == "") || taken && name != "" {
			t.Errorf("%v is named %q", key, name)
		}
		named[name] = key
	}
	for name, key := range map[string]ebiten.Key{
		"w": ebiten.KeyW, "1": ebiten.KeyDigit1, "kp1": ebiten.KeyNumpad1, "up": ebiten.KeyArrowUp,
		"return": ebiten.KeyEnter, "kpenter": ebiten.KeyNumpadEnter, "space": ebiten.KeySpace, "f12": ebiten.KeyF12,
	} {
		if named[name] != key {
			t.Errorf("%q is %v, want %v", name, named[name], key)
		}
	}
}
