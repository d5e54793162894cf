std = "lua51+sandbox"
max_line_length = 120
self = false -- a callback need not use its receiver

stds.sandbox = {
  read_globals = {
    "Object", "Actor", "Component", "Level", "Widget", "Subsystem", "World", "Game", "Asset",
    "Mover", "Shape", "Sprite", "Collider", "Camera", "Sound",
    "game", "gfx", "input", "assets", "gc", "ref", "ptr",
    "is_valid", "class_of", "object_id", "wait", "wait_for",
    mod = { fields = { name = {}, settings = { other_fields = true, read_only = false } } },
  },
}

files["**/spec/*.lua"] = { std = "+busted", read_globals = { "expect_finding", "configure_mod" } }
