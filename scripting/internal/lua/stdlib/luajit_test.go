package stdlib_test

import (
	"strings"
	"testing"

	"sandbox/scripting/internal/lua/vm"
)

func TestWithheldNamesAreNilAndSayWhy(t *testing.T) {
	s := newSandbox(vm.DefaultLimits(), 1)
	globals := s.mod("a")
	s.expect(t, globals, "print(io.open, os.getenv, jit, table.unpack)", "nil\tnil\tnil\tnil")
	for source, want := range map[string]string{
		`io.open("x")`:                                          "test.lua:1: io.open is not available in the sandbox: scripts cannot open files",
		`io.stdin:read()`:                                       "io.stdin is not available",
		`local run = os.execute run("x")`:                       "os.execute is not available",
		`local io = io return io.lines("x")`:                    "io.lines is not available",
		`local get = os.getenv; (function() get("HOME") end)()`: "os.getenv is not available",
		`error(select(2, pcall(io.open, "x")))`:                 "io.open is not available",
		`dofile("x")`:                                           "dofile is not available",
		`jit.off()`:                                             "jit is not available",
		`table.unpack({})`:                                      "Use unpack",
		`utf8.char(1)`:                                          `require("utf8")`,
		`local door = {} door.open()`:                           "attempt to call field 'open' (a nil value)",
		`local ship = { io = {} } ship.io.open()`:               "attempt to call field 'open' (a nil value)",
		`assert(load("return 1LL"))`:                            "64-bit integers are not available",
		"assert(load('\u00a0print(1)'))":                        "unexpected symbol near 'char(194)'",
	} {
		if err := s.run(t, globals, "test.lua", source); err == nil || !strings.Contains(err.Message, want) {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}

// The results are those of LÖVE 11.4.
func TestUTF8(t *testing.T) {
	s := newSandbox(vm.DefaultLimits(), 1)
	globals := s.mod("a")
	s.m.SetString(globals, "utf8", s.library.UTF8().Value())
	for expression, want := range map[string]string{
		`utf8.char(65, 0xE9, 0x20AC), utf8.char()`:                                                          "Aé€\t",
		`utf8.char(0xD800):byte(1, -1)`:                                                                     "237\t160\t128",
		`utf8.codepoint("aé€\237\160\128", 1, -1)`:                                                          "97\t233\t8364\t55296",
		`utf8.len("aé€"), utf8.len("aé€", 4), utf8.len("a\128")`:                                            "3\t1\tnil\t2",
		`utf8.len("\239\191\189"), utf8.len("\192\128")`:                                                    "1\tnil\t1",
		`utf8.offset("aé€", 3), utf8.offset("aé€", -1), utf8.offset("aé€", 0, 3)`:                           "4\t4\t2",
		`utf8.offset("aé€", 4), utf8.offset("aé€", 5), utf8.offset("", -1)`:                                 "7\tnil\tnil",
		`pcall(utf8.offset, "é", 1, 2)`:                                                                     "false\tinitial position is a continuation byte",
		`pcall(utf8.codepoint, "\200")`:                                                                     "false\tinvalid UTF-8 code",
		`select(2, ("aé€"):gsub(utf8.charpattern, ""))`:                                                     "3",
		`(function(s) for p, c in utf8.codes("aé€") do s = s .. p .. "=" .. c .. " " end return s end)("")`: "1=97 2=233 4=8364 ",
	} {
		s.expect(t, globals, "print("+expression+")", want)
	}
}
