---@meta
---@diagnostic disable: invisible, redundant-parameter
-- What the language server knows of Lua and LuaJIT, but scripts are not given. Each is marked as belonging to
-- this file alone, which is the one way to have the server flag a use of something that it defines itself.

---Not available in the sandbox: scripts cannot open files.
---@package
function io.open(...) end

---Not available in the sandbox: scripts cannot open files.
---@package
function io.close(...) end

---Not available in the sandbox: scripts cannot open files.
---@package
function io.lines(...) end

---Not available in the sandbox: scripts cannot open files.
---@package
function io.read(...) end

---Not available in the sandbox: scripts cannot open files.
---@package
function io.input(...) end

---Not available in the sandbox: scripts cannot open files.
---@package
function io.output(...) end

---Not available in the sandbox: scripts cannot open files.
---@package
function io.tmpfile(...) end

---Not available in the sandbox: scripts cannot open files.
---@package
function os.remove(...) end

---Not available in the sandbox: scripts cannot open files.
---@package
function os.rename(...) end

---Not available in the sandbox: scripts cannot open files.
---@package
function os.tmpname(...) end

---Not available in the sandbox: scripts cannot reach the system that they run on.
---@package
function io.popen(...) end

---Not available in the sandbox: scripts cannot reach the system that they run on.
---@package
function os.execute(...) end

---Not available in the sandbox: scripts cannot reach the system that they run on.
---@package
function os.exit(...) end

---Not available in the sandbox: scripts cannot reach the system that they run on.
---@package
function os.getenv(...) end

---Not available in the sandbox: scripts cannot reach the system that they run on.
---@package
function os.setlocale(...) end

---Not available in the sandbox: scripts are loaded only from source.
---@package
function string.dump(...) end

---Not available in the sandbox: `require` looks only inside the project's mods.
---@package
function package.loadlib(...) end

---Not available in the sandbox: `require` looks only inside the project's mods.
---@package
function package.searchpath(...) end

---Not available in the sandbox: scripts cannot reach into other functions' variables.
---@package
function debug.debug(...) end

---Not available in the sandbox: scripts cannot reach into other functions' variables.
---@package
function debug.getlocal(...) end

---Not available in the sandbox: scripts cannot reach into other functions' variables.
---@package
function debug.setlocal(...) end

---Not available in the sandbox: scripts cannot reach into other functions' variables.
---@package
function debug.getregistry(...) end

---Not available in the sandbox: scripts cannot reach into other functions' variables.
---@package
function debug.setupvalue(...) end

---Not available in the sandbox: scripts cannot reach into other functions' variables.
---@package
function debug.upvalueid(...) end

---Not available in the sandbox: scripts cannot reach into other functions' variables.
---@package
function debug.upvaluejoin(...) end

---Not available: it is Lua 5.2's. Use `unpack`.
---@package
function table.unpack(...) end

---Not available: it is Lua 5.2's. Use `{ n = select("#", ...), ... }`.
---@package
function table.pack(...) end

---Not available in the sandbox: scripts read no input but the player's.
---@package
io.stdin = nil

---Not available in the sandbox: `require` looks only inside the project's mods.
---@package
package.loaders = nil
