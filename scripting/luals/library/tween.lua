---@meta sandbox.tween
-- ```lua
-- local card = game:open(Level):spawn(Actor, { x = 0 })
-- require("sandbox.tween").to(card, 1, { x = 100 }, { ease = "linear" })
-- game:step(30)
-- print(card.x) --> 50
-- ```

---Moves numbers smoothly over time. A tween is owned by an object, as a timer is.
---@class sandbox.tween
local tween = {}

---`in_` starts slowly, `out_` ends slowly, and `in_out_` does both.
---@alias sandbox.Curve
---| "linear"
---| "in_quad"
---| "out_quad"
---| "in_out_quad"
---| "in_cubic"
---| "out_cubic"
---| "in_out_cubic"
---| "in_quart"
---| "out_quart"
---| "in_out_quart"
---| "in_quint"
---| "out_quint"
---| "in_out_quint"
---| "in_sine"
---| "out_sine"
---| "in_out_sine"
---| "in_expo"
---| "out_expo"
---| "in_out_expo"
---| "in_circ"
---| "out_circ"
---| "in_out_circ"
---| "in_back"
---| "out_back"
---| "in_out_back"
---| "in_elastic"
---| "out_elastic"
---| "in_out_elastic"
---| "in_bounce"
---| "out_bounce"
---| "in_out_bounce"

---The options of `tween.to` and `tween.from`.
---@class sandbox.TweenOptions
---@field ease? sandbox.Curve The curve, by default `"out_quad"`.
---@field delay? number Seconds to wait first. `tween.to` reads where the fields are when the wait is over.
---@field times? number How many turns it takes, by default 1. `math.huge` goes on for ever.
---@field yoyo? boolean Whether every other turn leads back, so that `times = 2` ends where it began.
---@field target? table The table or object whose fields move, by default the owner. The tween keeps a plain table alive, but not an object, and ends when that dies.
---@field done? fun(owner: any) Called after the last turn, but not if the tween is cancelled or replaced.

---Moves fields from where they are to their goals. It takes them over from any older tween.
---@param owner Object The tween runs on its clock, and ends with it.
---@param seconds number How long one turn takes.
---@param fields table<string|number, number|table<string|number, number>> The goal of each field: a number, or a table of numbers such as a colour.
---@param options? sandbox.TweenOptions How it moves, and what.
---@return sandbox.Token token Cancels it, and leaves the fields where they are.
function tween.to(owner, seconds, fields, options) end

---Sets fields at once, and moves them back to where they were.
---@param owner Object The tween runs on its clock, and ends with it.
---@param seconds number How long one turn takes.
---@param fields table<string|number, number|table<string|number, number>> Where each field starts.
---@param options? sandbox.TweenOptions How it moves, and what.
---@return sandbox.Token token Cancels it, and leaves the fields where they are.
function tween.from(owner, seconds, fields, options) end

---How far along a curve is, where 0 is its start and 1 its end.
---@param curve sandbox.Curve The curve's name.
---@param t number The share of the time that has passed, from 0 to 1.
---@return number progress
function tween.ease(curve, t) end

return tween
