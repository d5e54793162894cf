package rerun

import "testing"

func TestOnlyAHugeOrMultiplyingHeapIsOutOfHand(t *testing.T) {
	for name, c := range map[string]struct {
		sizes []int
		want  bool
	}{
		"steady":               {[]int{0, 100e3, 200e3, 300e3, 400e3, 500e3}, false},
		"speeding up":          {[]int{0, 20e3, 80e3, 180e3, 320e3, 500e3}, false},
		"one leap":             {[]int{9, 9, 9, 9, 9, 500e3}, false},
		"doubling, but small":  {[]int{1, 2, 4, 8, 16, 32}, false},
		"doubling":             {[]int{5e3, 10e3, 20e3, 40e3, 80e3, 160e3}, true},
		"huge after one count": {[]int{0, 5e6}, true},
	} {
		if got := isOutOfHand(c.sizes); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
