-- Each part of the Lua binding, with answers that can be worked out by hand.
local shove = require "shove"

local BOX, BALL = shove.Box(40, 40), shove.Circle(10)
local CUP = {0, 0, 90, 0, 90, 50, 45, 10, 0, 50}

describe("pairs", function()
    it("answer queries", function()
        assert.is_true(shove.overlap(BOX, 0, 0, BALL, 30, 0))
        assert.is_false(shove.overlap(BOX, 0, 0, BALL, 31, 0))
        assert.is_true(shove.overlap(BOX, 0, 0, BALL, 37, 0, {angle_a = 45}))
        assert.same({4, 0, true}, {shove.penetration(BOX, 0, 0, BALL, 26, 0)})
        assert.is_nil(shove.penetration(BOX, 0, 0, BALL, 99, 0))
        assert.equal(40, shove.distance(BOX, 0, 0, BALL, 50, 0).point_b_x)
        assert.equal(2, shove.manifold(BOX, 0, 0, BOX, 38, 10).points[2].depth)
        assert.near(0.5, shove.cast(BALL, -80, 0, 100, 0, BOX, 0, 0).time, 1e-9)
        assert.equal(-1, shove.raycast(-70, 0, 100, 0, BOX, 0, 0).normal_x)
    end)

    it("are made of shapes", function()
        assert.same({75, -25, 125, 25}, {BOX:rounded(5):bounds(100, 0)})
        assert.same({40, 0, 0}, {BOX:width(), BOX:centroid()})
        assert.same({0, 10}, {shove.Ellipse(40, 20):support(0, 1)})
        assert.same({1, 2, 3, 4}, shove.Capsule(1, 2, 3, 4, 5):get().ends)
        assert.equal(2, #shove.Sector(9, 270):parts())
        assert.equal(8, #shove.ConvexHull(CUP):get().points)
    end)
end)

describe("a world", function()
    local world, player, wall

    before_each(function()
        world = shove.World()
        player = world:add(BOX, {mode = "pushable", user = "player"})
        wall = world:add(shove.Box(20, 400), {x = 100, mode = "wall"})
    end)

    it("ends a push at a wall", function()
        local crate = world:add(BOX, {x = 45, mode = "pushable"})
        player:wish {x = 500}
        local step = world:step()
        assert.near(70, (crate:position()), 1e-7)
        assert.equal((player:position()), step:outcome(player).x)
        assert.same({2, "hit", "ok"}, {#step.moved, step[1].kind, step.status})
        assert.same({}, world:step().moved)
    end)

    it("makes a move at once and a try never", function()
        assert.near(70, player:try_wish {x = 500}:outcome(player).x, 1e-7)
        assert.equal(9, player:move {y = 9}.y)
        assert.same({0, 9}, {player:position()})
    end)

    it("lands a body", function()
        player:set {up_x = -1}
        player:wish {fall = 500}
        assert.is_true(world:step():outcome(player).landed)
        assert.equal(wall, player:footing().body)
    end)

    it("gives results that outlast steps and bodies", function()
        local coin = world:add(BALL, {mode = "ghost", user = "coin"})
        local step = world:step()
        coin:remove()
        world:add(BALL, {y = 900})
        assert.equal(coin, world:step()[1].a)
        world:close()
        assert.same({"enter", "coin"}, {step[1].kind, step[1].a.user})
    end)

    it("takes a ghost along with its parent", function()
        local blade = world:add(BALL, {y = 30, mode = "ghost", parent = player})
        player:set {x = 5}
        player:wish {x = 5}
        world:step()
        assert.same({10, 30}, {blade:position()})
        player:remove()
        assert.is_false(blade:exists())
    end)

    it("answers queries", function()
        assert.equal(0.5, world:raycast(0, 0, 180, 0, {skip = player}).time)
        assert.equal(wall, world:cast(BALL, 200, 0, -500, 0).body)
        assert.equal(player, world:cast_all(BALL, 200, 0, -500, 0)[2].body)
        assert.equal(player, world:overlap_point(0, 0)[1])
        assert.equal(80, select(2, world:nearest(BALL, 0, 0, {skip = player})).distance)
        for i = 1, 200 do
            world:add(BALL, {x = 30 * i, y = 900})
        end
        assert.equal(200, #world:raycast_all(0, 900, 9000, 0))
        assert.equal(200, #world:overlap(shove.Box(20000, 9), 0, 900))
        assert.equal(4, #world:lines(-30, -30, 60, 60))
    end)

    it("keeps a polygon while a body has it", function()
        wall:set {shape = shove.Polygon {0, -99, 9, -99, 9, 99, 0, 99}}
        for _ = 1, 20 do
            collectgarbage()
            shove.Polygon(CUP)
        end
        assert.near(80, player:move {x = 500}.x, 1e-7)
    end)

    it("brings back the same tables in a load", function()
        local cup = world:add(shove.Polygon(CUP), {y = 500, user = "cup"})
        local save = world:save()
        cup:remove()
        local newcomer = world:add(BALL)
        world:load(save)
        assert.equal(cup, world:bodies()[3])
        assert.same({"cup", false, #CUP}, {cup.user, newcomer:exists(), #cup:get().shape:get().points})
        local other = shove.World()
        other:load(save.bytes)
        assert.equal(save.bytes, other:save().bytes)
    end)

    it("goes on when its recording fails", function()
        local taken
        world:record(function(bytes)
            taken = not taken and bytes or error("the test's disk is full")
        end)
        player:wish {x = 3}
        world:step()
        assert.equal("SHVR", taken:sub(1, 4))
        assert.matches("full", world:recording_error())
        assert.equal(3, (player:position()))
    end)

    it("names the field in an error", function()
        local stranger = shove.World():add(BOX)
        for _, case in ipairs {
            {"wieght", function() world:add(BOX, {wieght = 1}) end},
            {"no field x", function() player.x = 1 end},
            {"weight", function() world:add(BOX, {weight = -1}) end},
            {"mode", function() world:add(BOX, {mode = "pushy"}) end},
            {"rank", function() player:set {rank = 0.5} end},
            {"radius", function() shove.Circle(-1) end},
            {"crosses", function() shove.Polygon {0, 0, 9, 9, 9, 0, 0, 9} end},
            {"holds", function() player:wish {holds = stranger} end},
            {"flat", function() shove.Polygon {{0, 0}, {9, 0}, {9, 9}} end},
            {"y must", function() player:wish {y = 0 / 0} end},
            {"no time", function() world:step(1 / 60) end},
            {"fal", function() player:wish {x = 1, y = 2, fal = 3} end},
            {"colon", function() world.step() end},
            {"fall", function() player:wish {fall = 1} world:step() end},
            {"save", function() world:load(world:save().bytes:sub(1, -2)) end},
            {"removed", function() wall:remove() wall:position() end},
            {"closed", function() world:close() player:wish() end},
        } do
            assert.error_matches(case[2], case[1])
        end
    end)
end)
