local events, handlers = {}, {}

---Has `handler` called for each event of that name.
---@param name string
---@param handler fun()
function events.on(name, handler)
  handlers[name] = handlers[name] or {}
  table.insert(handlers[name], handler)
end

---Undoes `events.on`.
---@param name string
---@param handler fun()
function events.off(name, handler)
  for i, known in ipairs(handlers[name] or {}) do
    if known == handler then return table.remove(handlers[name], i) end
  end
end

---@param name string
function events.emit(name)
  for _, handler in ipairs(handlers[name] or {}) do handler() end
end

return events
