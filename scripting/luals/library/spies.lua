---@meta _
-- Spies, stubs, mocks and matchers, as in luassert. Mods do not have them.

---A function that remembers its calls.
---@class luassert.Spy: function
---@field calls { vals: any[], refs: any[] }[]
---@field returnvals { vals: any[], refs: any[] }[]
---@field clear fun(self) Forgets the calls.
---@field revert fun(self) Puts the original back.
---@overload fun(...: any): any

---A spy that gives prepared answers.
---@class luassert.Stub: luassert.Spy
---@field returns fun(...: any): luassert.Stub
---@field invokes fun(fn: function): luassert.Stub
---@field on_call_with fun(...: any): { returns: (fun(...: any): luassert.Stub), invokes: fun(fn: function): luassert.Stub }

---In specs: makes spies.
---@class luassert.spy
---@field new fun(fn?: function): luassert.Spy
---@field on fun(target: table, key: any): luassert.Spy Puts a spy in the place of `target[key]`.
---@overload fun(fn?: function): luassert.Spy
spy = {}

---In specs: puts a stub in the place of `target[key]`, which returns the other arguments.
---@class luassert.stub
---@field new fun(target?: table, key?: any, ...: any): luassert.Stub
---@overload fun(target?: table, key?: any, ...: any): luassert.Stub
stub = {}

---In specs: spies on every function of a table, or stubs them.
---@class luassert.mock
---@field new fun(target: table, stubs?: boolean): table
---@field clear fun(target: table)
---@field revert fun(target: table)
---@overload fun(target: table, stubs?: boolean): table
mock = {}

---In specs: stands for an argument in `called_with`, `returned_with` and `on_call_with`.
---@class luassert.match
---@field _ table Anything.
---@field is luassert.match
---@field is_not luassert.match
---@field is_true fun(): table
---@field is_false fun(): table
---@field is_nil fun(): table
---@field is_boolean fun(): table
---@field is_number fun(): table
---@field is_string fun(): table
---@field is_table fun(): table
---@field is_function fun(): table
---@field is_userdata fun(): table
---@field is_thread fun(): table
---@field is_truthy fun(): table
---@field is_falsy fun(): table
---@field is_not_nil fun(): table
---@field is_equal fun(value: any): table
---@field is_same fun(value: any): table
---@field is_ref fun(value: any): table The very same table.
---@field is_near fun(value: number, tolerance: number): table
---@field has_match fun(pattern: string): table
---@field is_any_of fun(...: table): table
---@field is_all_of fun(...: table): table
---@field is_none_of fun(...: table): table
match = {}
