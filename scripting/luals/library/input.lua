---@meta _

---The keyboard and the mouse. They change at the start of a frame.
---@class sandbox.input
input = {}

---Whether any of the keys is held.
---@param key sandbox.Key
---@param ... sandbox.Key
---@return boolean
function input.is_down(key, ...) end

---Whether any of the keys went down in this frame.
---@param key sandbox.Key
---@param ... sandbox.Key
---@return boolean
function input.pressed(key, ...) end

---The pointer's place in the window.
---@return number x
---@return number y
function input.mouse() end

---Holds a key from the next frame on, as a player would.
---@param key sandbox.Key
function input.press(key) end

---Lets go of a key in the next frame.
---@param key sandbox.Key
function input.release(key) end

---Moves the pointer in the next frame.
---@param x number
---@param y number
function input.move_mouse(x, y) end
