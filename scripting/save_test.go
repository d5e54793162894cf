package scripting_test

import (
	"strings"
	"testing"

	"sandbox/internal/saves"
)

func saveRig(t *testing.T, files ...string) *rig {
	options := defaultOptions()
	options.Limits.SaveSize = 100_000
	for i := 0; i < len(files); i += 2 {
		options.Saves = append(options.Saves, saves.Entry{Name: files[i], Size: int64(len(files[i+1])), Data: files[i+1]})
	}
	r := newRig(t, options, "init.lua", `save = require("sandbox.save")`)
	r.expect(`save = mods.demo.save`, "")
	return r
}

func TestASaveComesBackAsItWas(t *testing.T) {
	r := saveRig(t)
	for _, value := range []string{
		`false`, `0.1`, `1 / 0`, `-1 / 0`, `"é<\0\255"`, `{}`, `{ 1, "2", { true } }`, `{ z = 1, a = 2, m = { n = 3 } }`,
		`{ 1, 2, x = 3, [true] = 4, [2.5] = 5 }`, `{ [1] = 1, [3] = 3 }`, `{ ["$pairs"] = { 1, 2 } }`, `{ ["1"] = 1 }`, `{ ["\255"] = 0 / 0 }`,
	} {
		want, _ := r.Eval(value)
		r.expect(`save.write("v", `+value+`)`, "true")
		r.expect(`save.read("v")`, want)
	}
	r.expect(`save.write("v", 0.1 + 0.2) and save.read("V") == 0.1 + 0.2`, "true")
	r.expect(`save.read("missing")`, "nil")
	r.expect(`save.write("a", 1), save.list()`, `true  { "a", "v" }`)
	r.expect(`save.write("a", nil), save.remove("v"), save.remove("v"), save.list()`, `true  true  false  {}`)
	r.endClean()
}

func TestWhatCannotBeSavedIsNamed(t *testing.T) {
	r := saveRig(t)
	r.expect(`save.write("s", { best = 1 })`, "true")
	for line, want := range map[string]string{
		`save.write("s", { party = { 1, { leader = game } } })`:              `cannot save "s": field 'party[2].leader' is Game`,
		`save.write("s", { a = { b = 1 }, f = print })`:                      `field 'f' is a function`,
		`save.write("s", { [{}] = 1 })`:                                      `the value has a key that is table`,
		`local t = { a = {} } t.a.back = t save.write("s", t)`:               `field 'a.back' is the same table as the value`,
		`local t = {} for i = 1, 300 do t = { t } end save.write("s", t)`:    `more than 200 tables`,
		`local t = {} for i = 1, 100 do t = { t, t } end save.write("s", t)`: `limits.save_size`,
		`save.write("s", ("x"):rep(100001))`:                                 `limits.save_size`,
		`save.write("../s", 1)`:                                              `a plain name`,
		`save.read("c:s")`:                                                   `cannot have ':'`,
		`save.write("s")`:                                                    `#2`,
	} {
		if _, err := r.Eval(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n got: %v\nwant: %s", line, err, want)
		}
	}
	r.expect(`save.read("s")`, `{ best = 1 }`)
}

func TestADamagedSaveIsKept(t *testing.T) {
	const cut = "{\"version\": 1,\n\"value\": {\"best\": 4"
	r := saveRig(t, "cut.json", cut, "cut.json.damaged", "older", "new.json", `{"version": 2}`,
		"edited.json", "\ufeff{\r\n\"value\": [1],\r\n\"version\": 1}\r\n")
	r.expect(`save.read("edited")`, `{ 1 }`)
	r.expect(`save.read("cut")`, `nil  "the save cut.json is damaged at line 2: unexpected end of JSON input"`)
	r.expect(`save.write("cut", 1), save.write("new", 2), save.list()`, `true  true  { "cut", "edited", "new" }`)
	for name, want := range map[string]string{"cut.json.damaged": "older", "cut.json.damaged2": cut, "new.json.damaged": `{"version": 2}`} {
		if got, err := r.Saves().Read(name); got != want {
			t.Errorf("%s is %q (%v)", name, got, err)
		}
	}
}

func TestAUsersModuleWinsOverTheEngines(t *testing.T) {
	r := newRig(t, defaultOptions(), "init.lua", `own = require("sandbox.save")`, "sandbox/save.lua", `return "mine"`)
	r.expect(`mods.demo.own`, `"mine"`)
}
