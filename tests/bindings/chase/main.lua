-- The game of chase.c, on libshove, for LuaJIT or LÖVE. With `love.physics` in place of the
-- recording, on that.
local function play_shove(places, recording)
    local shove = require "shove"
    local world, balls = shove.World(), {}
    world:add(shove.Polygon {300, -60, 500, -60, 500, -20, 400, -45, 300, -20}, {mode = "wall"})
    world:add(shove.Box(90, 30), {x = 600, y = -70, angle = 30, mode = "ghost"})
    for i, place in ipairs(places) do
        balls[i] = world:add(shove.Circle(8), {x = place[1], y = place[2], mode = "pushable"})
    end
    world:record(recording)
    return function(goal_x, goal_y)
        for _, ball in ipairs(balls) do
            local x, y = ball:position()
            local dx, dy = goal_x - x, goal_y - y
            local share = 2 / (math.sqrt(dx * dx + dy * dy) + 1)
            ball:wish {x = dx * share, y = dy * share}
        end
        world:step()
    end
end

local function play_physics(places)
    local physics = love.physics
    local world, balls = physics.newWorld(), {}
    for _, side in ipairs {300, 500} do
        physics.newFixture(physics.newBody(world),
                           physics.newPolygonShape(side, -60, 400, -60, 400, -45, side, -20))
    end
    for i, place in ipairs(places) do
        balls[i] = physics.newBody(world, place[1], place[2], "dynamic")
        balls[i]:setFixedRotation(true)
        physics.newFixture(balls[i], physics.newCircleShape(8)):setFriction(0)
    end
    return function(goal_x, goal_y)
        for _, ball in ipairs(balls) do
            local x, y = ball:getPosition()
            local dx, dy = goal_x - x, goal_y - y
            local share = 120 / (math.sqrt(dx * dx + dy * dy) + 1)
            ball:setLinearVelocity(dx * share, dy * share)
        end
        world:update(1 / 60)
    end
end

local count, ticks, recording = unpack(arg, love and 2 or 1)
local places = {}
for i = 0, count - 1 do
    places[i + 1] = {20 * (i % 40), 20 * math.floor(i / 40)}
end
local play = recording == "love.physics" and play_physics(places) or play_shove(places, recording)
local start = os.clock()
for tick = 0, ticks - 1 do
    play(4 * math.abs(tick % 400 - 200), -100)
end
print(("%.3f"):format(1000 * (os.clock() - start) / ticks))
if love then
    love.event.quit()
end
