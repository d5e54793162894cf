// Package swap puts the second run of a Lua file in the place of the first, under a running game.
//
// It compares three things: what the first run left (the base), what is there now, and what the second
// run has left. Where the two runs agree, the file has not changed, so the game's present value stays.
// Where they differ, the author has edited it, so the new value wins. Tables keep their identity, and
// everything that holds an old function is given the new one.
package swap
