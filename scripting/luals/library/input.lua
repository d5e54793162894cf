---@meta _
-- ```lua
-- input.press("space")
-- game:step()
-- print(input.pressed("space"), input.is_down("w", "up")) --> true	false
-- ```
--
-- `input.events()` emits these, in the order in which they happened:
--
-- | Event | Arguments |
-- |---|---|
-- | "key_pressed", "key_released", "key_repeated" | The key and, for a gamepad's button, the gamepad's number. |
-- | "text_typed" | One character, in UTF-8. |
-- | "mouse_moved" | x, y, and how far it moved in each. |
-- | "wheel_moved" | x, y |
-- | "gamepad_added", "gamepad_removed" | Its number. |
-- | "axis_moved" | The axis, its value, and the gamepad's number. |
-- | "touch_pressed", "touch_moved", "touch_released" | The finger's number, x, y |
-- | "focus_changed" | Whether the window has the keyboard. |
--
-- `press` and the calls after it act as a player would, for specs. They take effect in the next frame, though between
-- frames `is_down` and the positions show them at once.

---A stick goes from -1 to 1, right and down. A trigger goes from 0 to 1.
---@alias sandbox.Axis "leftx"|"lefty"|"rightx"|"righty"|"triggerleft"|"triggerright"

---The keyboard, the mouse, gamepads and touches. They change at the start of a frame.
---@class sandbox.input
input = {}

---Whether any of the keys is held.
---@param key sandbox.Key A key or a button.
---@param ... sandbox.Key Further ones.
---@return boolean
function input.is_down(key, ...) end

---Whether any of the keys went down in this frame.
---@param key sandbox.Key A key or a button.
---@param ... sandbox.Key Further ones.
---@return boolean
function input.pressed(key, ...) end

---Whether any of the keys went up in this frame.
---@param key sandbox.Key A key or a button.
---@param ... sandbox.Key Further ones.
---@return boolean
function input.released(key, ...) end

---Whether any of the keys went down in this frame, or repeated because it is held. The key that was pressed last
---repeats after 0.4 seconds, 30 times a second. Mouse buttons and modifiers do not repeat.
---@param key sandbox.Key A key or a button.
---@param ... sandbox.Key Further ones.
---@return boolean
function input.repeated(key, ...) end

---The text that was typed in this frame, in UTF-8.
---@return string
function input.text() end

---The pointer's place in the window. `camera:to_world(input.mouse())` gives it in the world.
---@return number x
---@return number y
function input.mouse() end

---How far the wheel turned in this frame.
---@return number x To the right.
---@return number y Away from the player.
function input.wheel() end

---The numbers of the gamepads that are connected, from 1 to 16.
---@return integer[]
function input.gamepads() end

---How far a stick or a trigger is pushed. A stick at rest is seldom exactly 0.
---@param axis sandbox.Axis The stick's direction, or the trigger.
---@param pad? integer The gamepad's number; by default, whichever is pushed furthest.
---@return number
function input.axis(axis, pad) end

---Whether a button of one gamepad is held.
---@param pad integer The gamepad's number.
---@param button sandbox.Key A button such as "pad_a".
---@return boolean
function input.is_down_on(pad, button) end

---The fingers on the screen, in the order in which they came. In the window, the first also works the mouse.
---@return { id: integer, x: number, y: number }[]
function input.touches() end

---Whether the window has the keyboard. Without a window it does.
---@return boolean
function input.has_focus() end

---The object that emits an event for each thing that a player does, in order.
---@return Object
function input.events() end

---Holds a key from the next frame on, as a player would.
---@param key sandbox.Key A key or a button.
---@param pad? integer The gamepad's number; by default 1.
function input.press(key, pad) end

---Lets go of a key in the next frame.
---@param key sandbox.Key A key or a button.
---@param pad? integer The gamepad's number; by default 1.
function input.release(key, pad) end

---Types text in the next frame, a character at a time. It presses no key.
---@param text string The characters, in UTF-8.
function input.type_text(text) end

---Moves the pointer in the next frame.
---@param x number From the left of the window.
---@param y number From its top.
function input.move_mouse(x, y) end

---Turns the wheel in the next frame.
---@param x number To the right.
---@param y number Away from the player.
function input.move_wheel(x, y) end

---Pushes a stick or a trigger from the next frame on.
---@param axis sandbox.Axis The stick's direction, or the trigger.
---@param value number From -1 to 1.
---@param pad? integer The gamepad's number; by default 1.
function input.move_axis(axis, value, pad) end

---Connects a gamepad in the next frame. Pressing one of its buttons or moving an axis connects it too.
---@param pad? integer The gamepad's number; by default 1.
function input.add_gamepad(pad) end

---Disconnects a gamepad in the next frame, which lets go of its buttons and axes.
---@param pad? integer The gamepad's number; by default 1.
function input.remove_gamepad(pad) end

---Puts a finger on the screen in the next frame, or moves it.
---@param id integer The finger's number, from 1 to 16.
---@param x number From the left of the window.
---@param y number From its top.
function input.press_touch(id, x, y) end

---Lifts a finger in the next frame.
---@param id integer The finger's number.
function input.release_touch(id) end

---Gives the window the keyboard in the next frame, or takes it away.
---@param focused boolean Whether the window has it.
function input.set_focus(focused) end
