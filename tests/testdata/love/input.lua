local probe = require("probe")
local show, try = probe.show, probe.try
local keyboard, mouse, joystick, touch = love.keyboard, love.mouse, love.joystick, love.touch

function love.load()
  try(keyboard.isDown, "a", "space", "unknown")
  try(keyboard.isDown, { "a", "kp+" })
  try(keyboard.isDown)
  try(keyboard.isDown, "enter")
  try(keyboard.isDown, "mouse1")
  try(keyboard.isDown, "A")
  try(keyboard.isDown, nil)
  try(keyboard.isScancodeDown, "w", "nonus#", "volumeup")
  try(keyboard.isScancodeDown, "!")
  for _, name in ipairs({ "w", "return", "kp1", "lshift", ";", "unknown", "!", "acback", "appback", "mute" }) do
    try(keyboard.getKeyFromScancode, name)
    try(keyboard.getScancodeFromKey, name)
  end
  show(keyboard.hasKeyRepeat(), keyboard.hasTextInput(), keyboard.hasScreenKeyboard())
  keyboard.setKeyRepeat(true)
  keyboard.setTextInput(false)
  show(keyboard.hasKeyRepeat(), keyboard.hasTextInput())
  try(keyboard.setKeyRepeat, 1)

  try(mouse.isDown, 1, 2, 9)
  try(mouse.isDown, { 1, 0 })
  try(mouse.isDown, "l")
  show(mouse.isVisible(), mouse.isGrabbed(), mouse.getRelativeMode(), mouse.isCursorSupported(), mouse.getCursor())
  mouse.setVisible(false)
  show(mouse.isVisible())
  try(mouse.setVisible)
  local hand = mouse.getSystemCursor("hand")
  mouse.setCursor(hand)
  show(hand:getType(), hand:type(), mouse.getCursor() == hand, mouse.getSystemCursor("hand") == hand)
  mouse.setCursor()
  show(mouse.getCursor(), (pcall(mouse.getSystemCursor, "foot")))
  try(mouse.setCursor, 1)

  show(joystick.getJoystickCount(), joystick.getJoysticks(), touch.getTouches())
  local guid = "03000000aaaa0000bbbb000000000000"
  try(joystick.getGamepadMappingString, guid)
  try(joystick.loadGamepadMappings, guid .. ",Pad,a:b0,platform:Linux,\n")
  show(joystick.getGamepadMappingString(guid):match("^%x+,Pad,a:b0,"))
  try(joystick.setGamepadMapping, guid, "b", "button", 3)
  show(joystick.getGamepadMappingString(guid):match("b:b%d"), joystick.saveGamepadMappings():match("b:b%d"))
  try(joystick.loadGamepadMappings, "no mapping")
  love.event.quit()
end
