---@meta sandbox.ui
-- ```lua
-- local ui = require("sandbox.ui")
-- ui.Menu:new{ title = "Paused", items = { ui.button{ text = "Quit", on_press = function() game:quit() end } } }:add_to_viewport()
-- print(ui.top_menu():focused().text) --> Quit
-- ```

---Menus, buttons and text fields that work by mouse, touch, keys and gamepad.
---@class sandbox.ui
---@field Menu sandbox.Menu The class of menus.
---@field Button sandbox.Button The class of buttons that stand by themselves.
---@field theme sandbox.Theme The look of everything that has no theme of its own.
---@field keys table<"up"|"down"|"left"|"right"|"accept"|"back", sandbox.Key[]> The keys and buttons that work a menu. Add to its lists, as in `table.insert(ui.keys.up, "w")`.
local ui = {}

---The look of a menu or a button.
---@class sandbox.Theme
---@field text? sandbox.Color The colour of text.
---@field dim? sandbox.Color The colour of what is disabled, and of placeholders.
---@field accent? sandbox.Color The colour of the item with the focus.
---@field on_accent? sandbox.Color The colour of that item's text.
---@field item? sandbox.Color The colour of other items.
---@field panel? sandbox.Color The colour of a menu's panel.
---@field backdrop? sandbox.Color What a menu lays over the whole window.
---@field font? any A font, as `gfx.set_font` takes.
---@field font_size? number The size of text, from which the other sizes follow. By default a 27th of the window's height.
---@field item_height? number The height of an item.
---@field gap? number The space between items.
---@field corner? number The radius of corners.

---What every item of a menu has. Its fields may be changed at any time.
---@class sandbox.Item
---@field text? string What it says.
---@field id? string The name by which `menu:item` finds it.
---@field disabled? boolean Whether it is dimmed and takes no focus.
---@field hidden? boolean Whether it is left out.

---What `ui.label` takes.
---@class sandbox.Label: sandbox.Item
---@field color? sandbox.Color Its colour, in place of the theme's.

---Text that takes no focus. It may have several lines.
---@param fields sandbox.Label The item's fields.
---@return sandbox.Label item
function ui.label(fields) end

---What `ui.button` takes.
---@class sandbox.ButtonItem: sandbox.Item
---@field on_press? fun(menu: sandbox.Menu) Called when it is pressed.

---A button.
---@param fields sandbox.ButtonItem The item's fields.
---@return sandbox.ButtonItem item
function ui.button(fields) end

---What `ui.toggle` takes.
---@class sandbox.Toggle: sandbox.Item
---@field value? boolean Whether it is on.
---@field on_change? fun(menu: sandbox.Menu, value: boolean) Called when the player changes the value.

---A switch.
---@param fields sandbox.Toggle The item's fields.
---@return sandbox.Toggle item
function ui.toggle(fields) end

---What `ui.slider` takes.
---@class sandbox.Slider: sandbox.Item
---@field value? number The number, at first `min`.
---@field min? number The least value, by default 0.
---@field max? number The greatest value, by default 1.
---@field by? number One step, by default a tenth of the range.
---@field on_change? fun(menu: sandbox.Menu, value: number) Called when the player changes the value.

---A number in a range.
---@param fields sandbox.Slider The item's fields.
---@return sandbox.Slider item
function ui.slider(fields) end

---What `ui.choice` takes.
---@class sandbox.Choice: sandbox.Item
---@field choices string[] What there is to choose from.
---@field value? string The one chosen, at first the first.
---@field on_change? fun(menu: sandbox.Menu, value: string) Called when the player changes the value.

---One of several strings.
---@param fields sandbox.Choice The item's fields.
---@return sandbox.Choice item
function ui.choice(fields) end

---What `ui.field` takes.
---@class sandbox.Field: sandbox.Item
---@field value? string The text.
---@field placeholder? string What shows while it is empty.
---@field max_length? integer The most characters, by default 32.
---@field allow? string A pattern that each character must match, such as `"%d"`.
---@field on_change? fun(menu: sandbox.Menu, value: string) Called when the player changes the value.
---@field on_submit? fun(menu: sandbox.Menu, value: string) Called on Return, which otherwise moves the focus on.

---A line of text to type into.
---@param fields sandbox.Field The item's fields.
---@return sandbox.Field item
function ui.field(fields) end

---The menu that takes the input, or `nil` if none is in the viewport.
---@return sandbox.Menu? menu
function ui.top_menu() end

---A column of items, which scrolls if it is too long. Of the menus in the viewport, the one on top takes the input. A
---subclass with its own `tick` or `draw` must call `ui.Menu.tick(self)` or `ui.Menu.draw(self)`.
---@class sandbox.Menu: Widget
---@field title? string The heading.
---@field items? sandbox.Item[] The items, from the top.
---@field focus? integer The index of the item with the focus.
---@field x? number The left of the panel, which is otherwise centred.
---@field y? number The top of the panel, which is otherwise centred.
---@field w? number The width of the panel.
---@field theme? sandbox.Theme What differs from `ui.theme`.
---@field on_back? fun(menu: sandbox.Menu) Called on Escape, or the gamepad's B.
local Menu = {}

---The item with that id, or `nil`.
---@param id string The item's `id`.
---@return any item
function Menu:item(id) end

---The item with the focus, or `nil` if none can take it.
---@return any item
function Menu:focused() end

---Moves the focus to the next item that can take it.
---@param by 1|-1 Down or up.
function Menu:move_focus(by) end

---A button that stands by itself. It takes no focus, and does not work under a menu.
---@class sandbox.Button: Widget
---@field text? string What it says.
---@field x? number Its left.
---@field y? number Its top.
---@field w? number Its width.
---@field h? number Its height.
---@field keys? sandbox.Key[] Keys and gamepad buttons that press it too.
---@field disabled? boolean Whether it is dimmed and does nothing.
---@field theme? sandbox.Theme What differs from `ui.theme`.
---@field on_press? fun(self: sandbox.Button) Called when it is pressed.
local Button = {}

---Whether the pointer is on the button, so that a click is not meant for the game.
---@return boolean hovered
function Button:is_hovered() end

return ui
