package tests

import (
	"strings"
	"testing"
)

// wideMap is 60 tiles wide, so it has several chunks. Its floor is at y = 64, with a wall at x = 880 and a
// one-way shelf at y = 32, from x = 0 to 64.
func wideMap() map[string]string {
	row := func(tiles ...string) string { return strings.Join(tiles, "") }
	empty := func(count int) string { return strings.Repeat("0,", count) }
	return map[string]string{"maps/wide.tmx": `<map orientation="orthogonal" width="60" height="5" tilewidth="16" tileheight="16">
		<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../tiles.png"/>
			<tile id="1"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
		</tileset>
		<layer name="ground" width="60" height="5">
			<properties><property name="solid" type="bool" value="true"/></properties>
			<data encoding="csv">` + row(empty(120), "2,2,2,2,", empty(56), empty(55), "1,", empty(4), strings.Repeat("1,", 59), "1") + `</data>
		</layer></map>`}
}

func TestBodiesAndCharactersMeetTiles(t *testing.T) {
	t.Parallel()
	expectPrinted(t, checkWithMap(t, `
		local world = game:open("maps/wide.tmx")
		local function add(module, x, fields) return world:spawn(Actor, { x = x, y = 59 }):add_component(require(module), fields) end
		local function show(...)
			for _, c in ipairs({ ... }) do print(math.floor(c.owner.x + 0.5), math.floor(c.owner.y + 0.5)) end
		end
		local puck = add("sandbox.rigid_body", 100, { w = 10, h = 10, vx = 400, friction = 0, fixed_rotation = true })
		local ball = add("sandbox.rigid_body", 20, { radius = 5, vy = -320 })
		local runner = add("sandbox.character", 100, { w = 10, h = 10, vx = 400 })
		local jumper = add("sandbox.character", 40, { w = 10, h = 10, vy = -320 })
		local bumps = 0
		puck.owner:on("bump", function() bumps = bumps + 1 end)
		game:step(180)
		show(puck, runner, ball, jumper)
		print(bumps, ball:touching()[1] == world.level.map)

		-- Both fall when their tiles go, though the ball is asleep.
		for column = 0, 3 do world.level.map:layer("ground"):set_tile(column, 2, 0) end
		game:step(60)
		show(ball, jumper)

		for _ = 1, 60 do
			world.level.map.x, world.level.map.y = world.level.map.x + 0.25, world.level.map.y - 1
			game:step()
		end
		show(jumper)
		print(math.floor(ball.owner.y + 0.5))`, wideMap()),
		"875\t59\n875\t59\n20\t27\n40\t27\n2\ttrue\n20\t59\n40\t59\n55\t-1\n-1\n")
}

// hillMap has a floor at y = 48. A hill rises from x = 32 at 45 degrees, and falls from x = 80 to 112 over two
// tiles. Its first tile is a mirrored one that was drawn by eye.
func hillMap() map[string]string {
	return map[string]string{"maps/hill.tmx": `<map orientation="orthogonal" width="10" height="4" tilewidth="16" tileheight="16">
		<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../tiles.png"/>
			<tile id="1"><objectgroup><object x="0.2" y="-0.3"><polygon points="0,0 15.6,16.2 0,16"/></object></objectgroup></tile>
			<tile id="2"><objectgroup><object x="0" y="0"><polygon points="0,0 16,8 16,16 0,16"/></object></objectgroup></tile>
			<tile id="3"><objectgroup><object x="0" y="8"><polygon points="0,0 16,8 0,8"/></object></objectgroup></tile>
		</tileset>
		<layer name="ground" width="10" height="4">
			<properties><property name="solid" type="bool" value="true"/></properties>
			<data encoding="csv">` + strings.Repeat("0,", 20) + `0,0,2147483650,1,1,3,4,0,0,0,1,1,1,1,1,1,1,1,1,1</data>
		</layer></map>`}
}

func TestATilesPolygonIsASlope(t *testing.T) {
	t.Parallel()
	expectPrinted(t, checkWithMap(t, `
		local function height(x) return math.max(0, math.min(x - 32, 16, (112 - x) / 2)) end
		local world = game:open("maps/hill.tmx")
		for x = 1, 159, 2 do assert(math.abs(select(3, world:raycast(x, 0, x, 100)) - 48 + height(x)) < 1e-9) end
		for start, direction in pairs({ [8] = 1, [152] = -1 }) do
			for module, fields in pairs({
				["sandbox.character"] = { w = 8, h = 8, vx = 90 * direction },
				["sandbox.rigid_body"] = { w = 8, h = 8, friction = 0, fixed_rotation = true },
			}) do
				local actor = world:spawn(Actor, { x = start, y = 44 })
				local body, frames = actor:add_component(require(module), fields), 0
				while math.abs(actor.x - start) < 140 and frames < 200 do
					body.vx, frames = 90 * direction, frames + 1
					game:step()
					local gap = 44 - math.max(height(actor.x - 4), height(actor.x + 4)) - actor.y
					assert(gap > -1 and (body.is_on_floor == nil or body:is_on_floor() and math.abs(gap) < 1e-5), module)
				end
				assert(frames < 110, module .. " was caught at " .. actor.x)
				actor:destroy()
			end
		end
		print("over")`, hillMap()), "over\n")
}

func TestATilesShapeTurnsWithIt(t *testing.T) {
	t.Parallel()
	// Each line has a tile's depth at its left and at its right, unflipped and then with the flips x, y and diagonal as bits.
	expectPrinted(t, checkWithMap(t, `
		local world = game:open("maps/shapes.tmx")
		local function depth(x) return math.floor(select(3, world:raycast(x, -10, x, 30)) + 0.5) end
		for tile = 1, 4 do
			local seen = {}
			for flips = 0, 7 do
				world.level.map:layer("ground"):set_tile(0, 0, tile, flips % 2 == 1, flips % 4 >= 2, flips >= 4)
				seen[flips + 1] = depth(1) .. "-" .. depth(15)
			end
			print(table.concat(seen, " "))
		end`, map[string]string{"maps/shapes.tmx": `<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
		<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../tiles.png"/>
			<tile id="0"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
			<tile id="1"><objectgroup><object x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
			<tile id="2"><objectgroup><object x="0" y="8" width="16" height="8"/></objectgroup></tile>
			<tile id="3"><objectgroup><object x="0" y="8" width="16" height="8"><ellipse/></object></objectgroup></tile>
		</tileset>
		<layer name="ground" width="1" height="1"><data encoding="csv">1</data></layer></map>`}),
		`15-1 1-15 0-0 0-0 15-1 1-15 0-0 0-0
1-15 15-1 0-0 0-0 0-0 0-0 15-1 1-15
8-8 8-8 0-0 0-0 0-0 0-0 0-0 0-0
0-0 0-0 0-0 0-0 0-0 0-0 0-0 0-0
`)
}

func TestACharacterFollowsRandomHills(t *testing.T) {
	t.Parallel()
	expectPrinted(t, checkWithMap(t, `
		local crossed = 0
		for round = 1, 12 do
			local world = game:open("maps/hills.tmx")
			local ground, depths = world.level.map:layer("ground"), { [0] = 8 }
			for column = 0, 39 do
				local left = depths[column]
				local right = math.max(2, math.min(left + math.random(-1, 1), 14))
				local top = math.min(left, right)
				depths[column + 1] = right
				ground:set_tile(column, top, left == right and 1 or 2, left < right)
				for row = top + 1, 15 do ground:set_tile(column, row, 1) end
			end
			local function depth(x)
				local column, part = math.modf(x / 16)
				return 16 * (depths[column] + (depths[column + 1] - depths[column]) * part)
			end
			local half, vx = math.random(2, 14), (round % 2 * 2 - 1) * (60 + math.random() * 600)
			local function rest(x)
				local least = math.min(depth(x - half), depth(x + half))
				for line = math.ceil((x - half) / 16), math.floor((x + half) / 16) do least = math.min(least, depth(line * 16)) end
				return least - half
			end
			local start = vx > 0 and 30 or 610
			local hero = world:spawn(Actor, { x = start, y = rest(start) })
			local body = hero:add_component(require("sandbox.character"), { radius = half })
			game:step()
			body.vx = vx
			for frame = 1, 570 * 60 / math.abs(vx) do
				game:step()
				local where = string.format("round %d, frame %d: at %g, %g, over %g", round, frame, hero.x, hero.y, rest(hero.x))
				assert(math.abs(hero.x - start - vx * frame / 60) < 1e-4 and math.abs(hero.y - rest(hero.x)) < 1e-4, where)
				assert(body:is_on_floor() and not body:is_at_ledge(), where .. ", it lacks a floor")
			end
			crossed = crossed + 1
		end
		print(crossed)`, map[string]string{"maps/hills.tmx": `<map orientation="orthogonal" width="40" height="16" tilewidth="16" tileheight="16">
		<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="../tiles.png"/>
			<tile id="1"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
		</tileset>
		<layer name="ground" width="40" height="16"><properties><property name="solid" value="true"/></properties>
			<data encoding="csv">` + strings.Repeat("0,", 639) + `1</data></layer></map>`}), "12\n")
}
