-- Questions about two shapes, which need no world. Touching counts as a hit.
local here = (...):gsub("pairs$", "")
local lib = require(here .. "native")
local values = require(here .. "values")

local check_angles = values.filler(nil, {"angle_a", "angle_b"})
local check_manifold_options = values.filler(nil, {"angle_a", "angle_b", "margin"})

local function placed(name, shape, x, y, options)
    return values.shape(name, shape).struct, values.pose(x, y, options and options["angle_" .. name], name)
end

local function ask(query, last, a, ax, ay, b, bx, by, options)
    local shape_a, pose_a = placed("a", a, ax, ay, options)
    local shape_b, pose_b = placed("b", b, bx, by, options)
    local result = query(shape_a, pose_a, shape_b, pose_b, last)
    values.keep(a, b)
    values.check(result.status)
    return result
end

local queries = {}

function queries.overlap(a, ax, ay, b, bx, by, options)
    check_angles(nil, options)
    return ask(lib.shv_overlap, nil, a, ax, ay, b, bx, by, options).hit
end

-- The shortest move of b out of a, as x and y, and whether that is exact. nil if they are apart.
function queries.penetration(a, ax, ay, b, bx, by, options)
    check_angles(nil, options)
    local result = ask(lib.shv_penetration, nil, a, ax, ay, b, bx, by, options)
    if not result.hit then
        return nil
    end
    return result.vector.x, result.vector.y, result.exact
end

function queries.distance(a, ax, ay, b, bx, by, options)
    check_angles(nil, options)
    return values.read("shv_distance_result", ask(lib.shv_distance, nil, a, ax, ay, b, bx, by, options))
end

function queries.manifold(a, ax, ay, b, bx, by, options)
    check_manifold_options(nil, options)
    local margin = values.number("margin", options and options.margin or 0, 0, 1e12)
    local result = ask(lib.shv_manifold, margin, a, ax, ay, b, bx, by, options)
    local points = values.read_all("shv_manifold_point", result.points, result.count)
    for i, point in ipairs(points) do
        point.id = tostring(result.points[i - 1].id) -- a number would lose some of its bits
    end
    return points[1] and {normal_x = result.normal.x, normal_y = result.normal.y, points = points}
end

local function first_contact(result)
    values.check(result.status)
    return result.hit and values.read("shv_cast_result", result) or nil
end

function queries.cast(a, ax, ay, dx, dy, b, bx, by, options)
    check_angles(nil, options)
    local shape_a, pose_a = placed("a", a, ax, ay, options)
    local shape_b, pose_b = placed("b", b, bx, by, options)
    local result = lib.shv_cast(shape_a, pose_a, values.vector(dx, dy, "d"), shape_b, pose_b)
    values.keep(a, b)
    return first_contact(result)
end

function queries.raycast(x, y, dx, dy, shape, shape_x, shape_y, angle)
    local result = lib.shv_raycast(values.vector(x, y), values.vector(dx, dy, "d"),
                                   values.shape("shape", shape).struct,
                                   values.pose(shape_x, shape_y, angle, "shape_"))
    values.keep(shape)
    return first_contact(result)
end

return queries
