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
