package window

import (
	"strings"
	"testing"

	"sandbox/internal/input"
)

func TestTheKeysOfOneTickArriveAsTyped(t *testing.T) {
	for _, c := range []struct{ pressed, typed, want string }{
		{"a x y z", "zyxaa", "+z z +y y +x x +a a -a +a a"},
		{"1 h return space lshift", "H !", "+lshift +h H +space   +1 ! +return"},
		{"e kp7", "7é", "+kp7 7 é +e"},
		{"", "aa", "a a"},
	} {
		var presses []input.Event
		for key := range strings.FieldsSeq(c.pressed) {
			presses = append(presses, input.Press(key))
		}
		var got []string
		for _, e := range inTypedOrder(presses, []rune(c.typed)) {
			got = append(got, map[input.Kind]string{input.KeyDown: "+", input.KeyUp: "-"}[e.Kind]+e.Name)
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%q: got %q, want %q", c.typed, got, c.want)
		}
	}
}
