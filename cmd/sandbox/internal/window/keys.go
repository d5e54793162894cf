package window

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"sandbox/internal/input"
)

// keyName returns LÖVE's name for a key, or "" if it has none. As in LÖVE, a letter is named after
// what the keyboard's layout prints on it.
func keyName(key ebiten.Key) string {
	name := usKeyName(key)
	isDigit := key >= ebiten.KeyDigit0 && key <= ebiten.KeyDigit9
	if len(name) == 1 && !isDigit && key != ebiten.KeyBackquote {
		if printed := strings.ToLower(ebiten.KeyName(key)); input.IsKey(printed) {
			return printed
		}
	}
	return name
}

func usKeyName(key ebiten.Key) string {
	name, isIrregular := map[ebiten.Key]string{
		ebiten.KeyAltLeft: "lalt", ebiten.KeyAltRight: "ralt", ebiten.KeyControlLeft: "lctrl", ebiten.KeyControlRight: "rctrl",
		ebiten.KeyShiftLeft: "lshift", ebiten.KeyShiftRight: "rshift", ebiten.KeyMetaLeft: "lgui", ebiten.KeyMetaRight: "rgui",
		ebiten.KeyEnter: "return", ebiten.KeyContextMenu: "application", ebiten.KeyBackquote: "`",
		ebiten.KeyBackslash: `\`, ebiten.KeyIntlBackslash: "<", ebiten.KeyBracketLeft: "[", ebiten.KeyBracketRight: "]",
		ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/", ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'",
		ebiten.KeyMinus: "-", ebiten.KeyEqual: "=",
		ebiten.KeyNumpadAdd: "kp+", ebiten.KeyNumpadSubtract: "kp-", ebiten.KeyNumpadMultiply: "kp*",
		ebiten.KeyNumpadDivide: "kp/", ebiten.KeyNumpadDecimal: "kp.", ebiten.KeyNumpadEqual: "kp=",
	}[key]
	if !isIrregular {
		name = strings.NewReplacer("arrow", "", "digit", "", "numpad", "kp").Replace(strings.ToLower(key.String()))
	}
	if !input.IsKey(name) {
		return "" // such as KeyShift, which stands for either of two
	}
	return name
}
