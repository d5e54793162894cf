// Package grow appends to the lists that have an element for each object of a game.
package grow

import "slices"

// Append is append, but doubles a full list. Go adds only a quarter to a long one, so that filling it
// leaves four times its size as garbage, and copies each element as often.
func Append[T any](list []T, element T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list))
	}
	return append(list, element)
}
