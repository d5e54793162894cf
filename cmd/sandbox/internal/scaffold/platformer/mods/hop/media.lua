---Loads an image or a sound now. Modules call this as the game starts, so no frame has to wait.
---@param path string
---@return Asset
return function(path) return assets.soft(path):load() end
