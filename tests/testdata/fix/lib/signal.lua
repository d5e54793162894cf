local Signal = { handlers = {} }
function Signal.register(name, fn)
  Signal.handlers[name] = Signal.handlers[name] or {}
  Signal.handlers[name][fn] = true
end
function Signal.remove(name, fn) Signal.handlers[name][fn] = nil end
function Signal.emit(name)
  for fn in pairs(Signal.handlers[name] or {}) do fn() end
end
return Signal
