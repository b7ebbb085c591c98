-- A crowd from above, on LÖVE and libshove. Wade through it with the arrows, and take the coins.
-- F1 shows the lines. Give it a file's name, and it records there for `shove replay`.
-- Copy what is in the bindings' `lua` folder to beside this file.
local shove = require "shove"

local TICK, PACE, CHASE_PACE = 1 / 60, 3.5, 1.2
local COLOURS = {wall = {0.33, 0.38, 0.48}, player = {0.29, 0.64, 1}, chaser = {0.85, 0.35, 0.4},
                 coin = {1, 0.88, 0.38}}
local LINE_COLOURS = {outline = {1, 1, 1}, normal = {0, 1, 0}}

local world = shove.World()
local player, chasers = nil, {}
local coins, time_due, shows_lines = 0, 0, false

local function add_wall(points)
    world:add(shove.Polygon(points), {mode = "wall", user = {kind = "wall", points = points}})
end

local function add_ball(kind, radius, options)
    options.user = {kind = kind, radius = radius}
    return world:add(shove.Circle(radius), options)
end

function love.load(arguments)
    love.window.setMode(800, 600)
    add_wall {0, 0, 800, 0, 800, 20, 0, 20}
    add_wall {0, 580, 800, 580, 800, 600, 0, 600}
    add_wall {0, 20, 20, 20, 20, 580, 0, 580}
    add_wall {780, 20, 800, 20, 800, 580, 780, 580}
    add_wall {380, 20, 420, 20, 400, 240}
    add_wall {380, 580, 420, 580, 400, 360}
    -- With the higher rank, the player shoves the chasers, and they never move it.
    player = add_ball("player", 14, {x = 80, y = 300, mode = "pushable", rank = 1})
    for i = 0, 199 do
        local x, y = 560 + i % 10 * 20, 110 + math.floor(i / 10) * 20
        chasers[i + 1] = add_ball("chaser", 8, {x = x, y = y, mode = "pushable"})
    end
    for i = 1, 4 do
        add_ball("coin", 7, {x = 60 + 160 * i, y = 300, mode = "ghost"})
    end
    world:record(arguments[1])
end

local function axis(less, more)
    return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
end

local function wish_along(body, dx, dy, pace)
    local share = pace / math.max(math.sqrt(dx * dx + dy * dy), 1)
    body:wish {x = dx * share, y = dy * share}
end

local function tick()
    wish_along(player, axis("left", "right"), axis("up", "down"), PACE)
    local goal_x, goal_y = player:position()
    for _, chaser in ipairs(chasers) do
        local x, y = chaser:position()
        wish_along(chaser, goal_x - x, goal_y - y, CHASE_PACE)
    end
    for _, event in ipairs(world:step()) do
        if event.kind == "enter" and event.b == player then
            event.a:remove()
            coins = coins + 1
        end
    end
end

function love.update(seconds)
    time_due = math.min(time_due + seconds, 5 * TICK)
    while time_due >= TICK do
        time_due = time_due - TICK
        tick()
    end
    love.window.setTitle(("Crowd: %d of 4 coins%s"):format(coins, shows_lines and ", with lines" or ""))
end

function love.keypressed(key)
    if key == "f1" then
        shows_lines = not shows_lines
    elseif key == "escape" then
        love.event.quit()
    end
end

function love.draw()
    love.graphics.clear(0.09, 0.11, 0.15)
    for _, body in ipairs(world:bodies()) do
        love.graphics.setColor(COLOURS[body.user.kind])
        if body.user.points then
            love.graphics.polygon("fill", body.user.points)
        else
            local x, y = body:position()
            love.graphics.circle("fill", x, y, body.user.radius)
        end
    end
    for _, line in ipairs(shows_lines and world:lines(0, 0, 800, 600) or {}) do
        love.graphics.setColor(LINE_COLOURS[line.kind])
        love.graphics.line(line.from_x, line.from_y, line.to_x, line.to_y)
    end
end
