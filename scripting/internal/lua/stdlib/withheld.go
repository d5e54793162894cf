package stdlib

// explainWithheld returns the error for using something of Lua's or LuaJIT's that scripts are not given,
// or "" for any other name.
func explainWithheld(name string) string {
	var reason string
	switch name {
	case "io.open", "io.close", "io.lines", "io.read", "io.input", "io.output", "io.stdin", "io.tmpfile",
		"os.remove", "os.rename", "os.tmpname", "dofile", "loadfile":
		reason = "scripts cannot open files. Use require for code, assets for data, and saves to keep it"
	case "io.popen", "os.execute", "os.exit", "os.getenv", "os.setlocale":
		reason = "scripts cannot reach the system that they run on"
	case "string.dump":
		reason = "scripts are loaded only from source"
	case "ffi", "jit", "package.loadlib":
		reason = "scripts run on Sandbox's own interpreter, and cannot call C"
	case "debug.debug", "debug.getlocal", "debug.setlocal", "debug.getregistry", "debug.setupvalue", "debug.upvalueid", "debug.upvaluejoin":
		reason = "scripts cannot reach into other functions' variables"
	case "package.searchpath", "package.loaders":
		reason = "require looks only inside the project's mods"
	case "table.unpack":
		reason = "it is Lua 5.2's. Use unpack"
	case "table.pack":
		reason = `it is Lua 5.2's. Use { n = select("#", ...), ... }`
	case "rawlen":
		reason = "it is Lua 5.2's. Use #"
	case "utf8":
		return `utf8 is not a global: put local utf8 = require("utf8") at the top of the file`
	case "table.new", "table.clear":
		return name + ` is not there until require("` + name + `")`
	default:
		return ""
	}
	return name + " is not available in the sandbox: " + reason
}

// ExplainMissingModule says why require has no module of that name, if it is one of LuaJIT's, or gives "".
func ExplainMissingModule(name string) string {
	switch name {
	case "ffi", "jit", "jit.util", "jit.opt", "jit.profile", "string.buffer":
		return name + " is not available in the sandbox: scripts run on Sandbox's own interpreter, not on LuaJIT"
	}
	return ""
}
