-- Seeded random calls, good and bad, with forced collections. Under ASan they find stale memory.
-- It cannot see into LuaJIT's own heap, so what is freed there is written over.
local ffi = require "ffi"
local shove = require "shove"

local function pick(list)
    return list[math.random(#list)]
end

local function number(size)
    return math.random() < 0.02 and pick {0 / 0, math.huge, 1e300, "9", {}}
        or (2 * math.random() - 1) * (size or 60)
end

local function shape()
    local points = {}
    for i = 0, 5 do
        local reach = 4 + 16 * math.random()
        points[2 * i + 1], points[2 * i + 2] = reach * math.cos(i), reach * math.sin(i)
    end
    local star = shove.Polygon(points)
    return pick {star, star:rounded(2), star:parts()[1], shove.Box(9, 20)}
end

local function call(script)
    local bodies, steps, saves = script.bodies, script.steps, script.saves
    local world, other = pick(script.worlds), pick(bodies)
    local body = bodies[math.random(math.max(1, #bodies - 12), #bodies)]
    local mode = pick {"pushable", "pushable", "solid", "wall", "ghost"}
    pick {
        function() table.insert(bodies, world:add(shape(), {x = number(), y = number(), mode = mode})) end,
        function() table.insert(bodies, world:add(shape(), {mode = "ghost", parent = other})) end,
        function() body:remove() end,
        function() body:set {shape = pick {shape(), other:get().shape}} end,
        function() body:set {x = number(), y = number()} end,
        function() body:set {parent = pick {other, false}} end,
        function() body:wish {x = number(), y = number(), turn = number(9)} end,
        function() body:wish {shape = shape(), holds = pick {other, false, false}} end,
        function() body:move {x = number(), shape = shape()} end,
        function() table.insert(steps, body:try_wish {x = number(), shape = shape()}) end,
        function() table.insert(steps, world:step()) end,
        function() table.insert(steps, world:step()) end,
        function() return pick(steps).moved, pick(steps).contacts, pick(steps):outcome(body) end,
        function() table.insert(saves, world:save()) end,
        function() world:load(pick {pick(saves), pick(saves).bytes, "SHV"}) end,
        function() world:cast_all(shape(), number(), number(), number(), number()) end,
        function() return world:lines(), body:footing() end,
        function() world:record(pick {function() end, false}) end,
    }()
end

local function collect()
    collectgarbage()
    for size = 64, 4096, 32 do
        ffi.fill(ffi.new("char[?]", size), size, 0xFF)
    end
end

local function summary(world)
    local rows = {}
    for i, body in ipairs(world:bodies()) do
        rows[i] = {body:index(), {body:position()}, {body:get().shape:bounds()}}
    end
    return rows
end

it("random calls crash nothing, and leave each body where the library has it", function()
    local made = 0
    for seed = 1, 6 do
        math.randomseed(seed)
        local first = shove.World()
        local script = {worlds = {first, shove.World()}, bodies = {first:add(shove.Circle(5))},
                        saves = {first:save()}, steps = {first:step()}}
        for count = 1, 800 do
            local is_made, cause = pcall(call, script)
            assert(is_made or cause:find("shove: "), cause)
            made = made + (is_made and 1 or 0)
            if count % 250 == 0 then
                local old = table.remove(script.worlds, 1)
                script.worlds[2] = shove.World()
                pick {old.close, tostring}(old)
            end
            if count % 10 == 0 then
                collect()
                local world, twin = script.worlds[count / 10 % 2 + 1], shove.World()
                twin:load(world:save().bytes)
                assert.same(summary(twin), summary(world))
            end
        end
    end
    assert.is_true(made > 2000)
end)
