package tests

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestUnusualCallsOfALoveGame(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ main, printed string }{
		"an event keeps its object, though the script releases it": {`
			function love.handlers.moved(transform) print(transform:transformPoint(1, 2)) end
			local transform = love.math.newTransform(10, 10)
			love.event.push("moved", transform)
			transform:release()`, "11\t12\n"},
		"a mounted folder of saves has its folders, and is mounted once": {`
			local files = love.filesystem
			files.createDirectory("mod/maps")
			print(files.mount("mod", "at"), files.getDirectoryItems("at")[1], files.getInfo("at/maps").type)
			print(files.mount("mod", "at"), files.unmount("mod"), files.getInfo("at/maps"))`, "true\tmaps\tdirectory\ntrue\ttrue\tnil\n"},
		"a file is loaded by the path of the game's folder": {
			`print(type(loadfile(love.filesystem.getSource() .. "/main.lua")))`, "function\n"},
		"images and canvases refuse each other's methods": {`
			local data = love.image.newImageData(2, 2)
			local image, canvas = love.graphics.newImage(data), love.graphics.newCanvas(2, 2)
			print(select(2, pcall(image.replacePixels, canvas, data)):match("%a+ expected"))
			print(select(2, pcall(canvas.renderTo, image, print)):match("%a+ expected"))`, "Image expected\nCanvas expected\n"},
		"a restart leaves nothing of the game before": {`
			local starts = (tonumber((love.filesystem.read("starts"))) or 0) + 1
			love.filesystem.write("starts", starts)
			collectgarbage()
			if starts == 3 then print(collectgarbage("count") - love.filesystem.read("weight") < 10) return end
			love.filesystem.write("weight", collectgarbage("count"))
			getmetatable(love.math.newTransform()).mine, string.mine = { ("x"):rep(1e6) }, { ("y"):rep(1e6) }
			love.event.quit("restart")`, "true\n"},
		"love.quit is called when the run ends":     {`function love.quit() print("saved") end`, "saved\n"},
		"os.exit ends a game that is still loading": {`print("before") os.exit() print("after")`, "before\n"},
		"a thread that has ended leaves nothing": {`
			local thread = love.thread.newThread("local idle\n")
			local function weigh()
				for _ = 1, 100 do thread:start() thread:wait() end
				collectgarbage()
				return collectgarbage("count")
			end
			local before = weigh()
			print(weigh() - before < 10)`, "true\n"},
	} {
		if found, got := findingsOfLove(t, c.main, "--frames", "5"); found != nil || got.stderr != c.printed {
			t.Errorf("%s: want %q, got %s", name, c.printed, got)
		}
	}
}

func TestAMissingFileOfALoveGameIsFoundInOtherCapitals(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"Art/Hero.png": "", "lib/myTools.lua": "", "main.lua": `
		if love.filesystem.getInfo("MAIN.LUA") then return print("any case") end
		for _, try in ipairs({ { love.graphics.newImage, "art/hero.png" }, { require, "lib.mytools" }, { require, "lib.other" } }) do
		  print(select(2, pcall(unpack(try))):match("There is ([^,]+)"))
		end`})
	got := sandbox(t, folder, "check", "--frames", "1")
	if strings.HasPrefix(got.stdout, "any case") {
		t.Skip("this file system ignores case")
	}
	expectPrinted(t, got, "Art/Hero.png\nlib/myTools.lua\nnil\n")
}

func TestLuasOwnFilesStayInsideALoveGame(t *testing.T) {
	t.Parallel()
	folder := writeFiles(t, map[string]string{"secret.txt": "outside", "game/data/a.txt": "one\r\n", "game/main.lua": `
		for _, path in ipairs({ "../secret.txt", "/game/../secret.txt", "data/../../secret.txt" }) do
		  assert(not (io.open(path) or io.open(path, "w") or os.remove(path) or os.rename(path, "mine")))
		end
		print(os.remove("data/a.txt"))
		io.open("data/a.txt", "a"):write("two")
		for line in io.lines("data/a.txt") do print(line) end
		print(io.read())`})
	saves := t.TempDir()
	expectPrinted(t, sandbox(t, folder, "check", "game", "--frames", "1", "--saves", saves), "nil\tdata/a.txt: Permission denied\t13\none\ntwo\nnil\n")
	for file, want := range map[string]string{
		filepath.Join(folder, "secret.txt"): "outside", filepath.Join(folder, "game/data/a.txt"): "one\r\n", filepath.Join(saves, "data/a.txt"): "one\r\ntwo",
	} {
		if got := readText(t, file); got != want {
			t.Errorf("%s has %q, want %q", file, got, want)
		}
	}
}

func TestALoveGameStaysWithinItsLimits(t *testing.T) {
	t.Parallel()
	const data = "local data, all = love.data.newByteData(2^20), {}\n"
	for main, limit := range map[string]string{
		data + "for i = 1, 50 do all[i] = data:getString() end":                  "limits.memory",
		data + "for _ = 1, 1000 do data:getString() end":                         "limits.instructions",
		data + "for _ = 1, 1000 do data:clone():release() end":                   "limits.instructions",
		"for _ = 1, 1000 do love.data.pack('data', 'c999999', ''):release() end": "limits.instructions",
		"love.math.newBezierCurve(0, 0, 1, 1):render(16)":                        "limits.instructions",
		"package.path = ('?'):rep(2^14) require(('a'):rep(2^14))":                "limits.string_size",
	} {
		config := "[limits]\nmemory = 20_000_000\ninstructions = 1_000_000\n"
		if _, got := checkJSON(t, writeFiles(t, map[string]string{"main.lua": main, "config.toml": config}), "--frames", "1"); !strings.Contains(got.stdout, limit) {
			t.Errorf("%s\nwant %s, got %s", main, limit, got)
		}
	}
}
