package spelling

import "strconv"

// Number returns n with commas, as in "1,234". The tables of x/text would make every game for the web larger.
func Number(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}
