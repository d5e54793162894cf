// Package differential holds only a test. It generates Lua programs from seeds, and checks that they print
// here what they print in Lua 5.1, or in LuaJIT if they use goto or yield across pcall.
//
// To run more than the few hundred that it runs by default:
//
//	go test ./scripting/internal/lua/differential -programs 20000 -timeout 1h
package differential
