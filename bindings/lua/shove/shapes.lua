-- Shapes. One has no position and never changes, so any number of bodies can share it.
local ffi = require "ffi"
local here = (...):gsub("shapes$", "")
local lib = require(here .. "native")
local values = require(here .. "values")

local Shape = {}
local metatable = {__index = Shape}

-- A polygon lives in `room`, which the collector frees with the last shape that refers to it.
local function new_shape(built, room)
    if built.kind == lib.SHV_SHAPE_INVALID then
        values.check(lib.SHV_INVALID_SHAPE)
    end
    local own = {struct = ffi.new("shv_shape[1]", built), room = room}
    return setmetatable({[values.SHAPE] = own}, metatable)
end

local function size(name, value)
    return values.number(name, value, 0, 1e12)
end

local function new_polygon(is_hull, first, ...)
    local numbers = type(first) == "table" and first or {first, ...}
    local count = #numbers / 2
    if type(numbers[1]) == "table" then
        values.fail("points must be one flat list, as in {x1, y1, x2, y2}")
    elseif count < 1 or count % 1 ~= 0 or (count > 1024 and not is_hull) then
        values.fail("points must be x and y for each of 1 to 1,024 points, not %d numbers", #numbers)
    end
    local points = ffi.new("shv_vec2[?]", count)
    for i = 1, count do
        points[i - 1] = values.vector(numbers[2 * i - 1], numbers[2 * i], ("point %d's "):format(i))
    end
    local needed = ffi.new("size_t[1]")
    local room, built
    repeat
        room = ffi.new("char[?]", needed[0])
        built = lib.glue_polygon(points, count, is_hull, room, needed)
    until built.status ~= lib.SHV_OUT_OF_MEMORY
    if built.status == lib.SHV_SELF_CROSSING then
        values.fail("points make a polygon that crosses itself, in the edges from points %d and %d",
                    built.crossing[0] + 1, built.crossing[1] + 1)
    end
    values.check(built.status)
    return new_shape(built.shape, room)
end

local builders = {}

function builders.Circle(radius)
    return new_shape(lib.shv_circle(size("radius", radius)))
end

function builders.Box(width, height)
    return new_shape(lib.shv_box(size("width", width), size("height", height)))
end

function builders.Ellipse(width, height)
    return new_shape(lib.shv_ellipse(size("width", width), size("height", height)))
end

function builders.Capsule(x1, y1, x2, y2, radius)
    return new_shape(lib.shv_capsule(values.vector(x1, y1, "the first "),
                                     values.vector(x2, y2, "the second "), size("radius", radius or 0)))
end

function builders.Sector(radius, spread)
    return new_shape(lib.shv_sector(size("radius", radius), values.number("spread", spread, 0, 360)))
end

function builders.Polygon(...)
    return new_polygon(false, ...)
end

function builders.ConvexHull(...)
    return new_polygon(true, ...)
end

local function struct_of(shape)
    return values.shape("self", shape).struct
end

local function points_of(struct)
    local count, numbers = ffi.new("int[1]"), {}
    local points = lib.shv_polygon_points(struct, count)
    for i = 1, count[0] do
        numbers[2 * i - 1], numbers[2 * i] = points[i - 1].x, points[i - 1].y
    end
    return numbers
end

function Shape:kind()
    return values.names.shv_shape_kind[tonumber(struct_of(self)[0].kind)]
end

-- Its kind and radius, and whichever of half_size_x and _y, ends, edges and points it has.
function Shape:get()
    local kind, struct = Shape.kind(self), struct_of(self)
    local fields, union = {kind = kind, radius = struct[0].radius}, struct[0].as
    if kind == "box" or kind == "ellipse" then
        fields.half_size_x, fields.half_size_y = union.half_size.x, union.half_size.y
    elseif kind == "capsule" or kind == "sector" then
        fields[kind == "capsule" and "ends" or "edges"] =
            {union.ends[0].x, union.ends[0].y, union.ends[1].x, union.ends[1].y}
    elseif kind == "polygon" then
        fields.points = points_of(struct)
    end
    return fields
end

function Shape:rounded(radius)
    return new_shape(lib.shv_rounded(struct_of(self)[0], size("radius", radius)), self[values.SHAPE].room)
end

function Shape:parts()
    local parts = {}
    for i = 1, lib.shv_shape_part_count(struct_of(self)) do
        parts[i] = new_shape(lib.shv_shape_part(struct_of(self), i - 1), self[values.SHAPE].room)
    end
    return parts
end

function Shape:width()
    return lib.shv_shape_width(struct_of(self))
end

function Shape:centroid()
    local centroid = lib.shv_shape_centroid(struct_of(self))
    return centroid.x, centroid.y
end

function Shape:bounds(x, y, angle)
    local rect = lib.shv_shape_bounds(struct_of(self), values.pose(x or 0, y or 0, angle))
    return rect.min.x, rect.min.y, rect.max.x, rect.max.y
end

function Shape:support(dx, dy, x, y, angle)
    local point = lib.shv_shape_support(struct_of(self), values.pose(x or 0, y or 0, angle),
                                        values.vector(dx, dy, "d"))
    return point.x, point.y
end

function metatable.__tostring(shape)
    local left, top, right, bottom = shape:bounds()
    return ("%s %g x %g"):format(shape:kind(), right - left, bottom - top)
end

-- A shape like a body's, whose polygon belongs to the world and so is built anew.
local function copy(built)
    if built.kind ~= lib.SHV_SHAPE_POLYGON then
        return new_shape(built)
    end
    return new_polygon(false, points_of(built)):rounded(built.radius)
end

local function has_polygon(shape, polygon)
    local struct = struct_of(shape)[0]
    return struct.kind == lib.SHV_SHAPE_POLYGON and struct.as.polygon == polygon
end

return {builders = builders, copy = copy, has_polygon = has_polygon}
