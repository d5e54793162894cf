-- The floor plan that both levels share. The origin is the middle of the hall.
return {
  hall = { x = -520, y = -320, w = 1040, h = 640 },
  start = { x = 0, y = 120 },
  door = { x = 0, y = -320 },
  -- The corridor overlaps both rooms, so that a body always fits wholly in one of the three.
  corridor = { x = -45, y = -400, w = 90, h = 140 },
  vault = { x = -150, y = -520, w = 300, h = 170 },
}
