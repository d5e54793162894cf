-- Makes the metatable of a module that is not loaded yet. Loading fills the module's table and
-- replaces this metatable. It is Lua because a Go function would count as a level for error().
local require = ...

return function(name)
  return {
    __index = function(_, key) return require(name)[key] end,
    __call = function(_, ...) return require(name)(...) end,
  }
end
