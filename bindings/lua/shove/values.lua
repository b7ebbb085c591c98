-- Turns tables into the library's structs and back, by the fields in its headers. A vector `normal`
-- is the two numbers `normal_x` and `normal_y`, but a `position` or a `by` is plain `x` and `y`.
local ffi = require "ffi"
local here = (...):gsub("values$", "")
local declarations = require(here .. "declarations")
local lib = require(here .. "native")

local values = {
    -- The keys under which a body and a shape keep what no script should touch.
    BODY = {},
    SHAPE = {},
    names = declarations.enums,
}

local folder = debug.getinfo(1, "S").source:gsub("values%.lua$", "")

-- Raises an error at the line of the script that called in.
function values.fail(format, ...)
    local level = 2
    local caller = debug.getinfo(level, "S")
    while caller and (caller.what == "C" or caller.source:sub(1, #folder) == folder) do
        level = level + 1
        caller = debug.getinfo(level, "S")
    end
    error("shove: " .. format:format(...), level)
end
local fail = values.fail

local function describe(value)
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
end

function values.is_made(status)
    return status == lib.SHV_OK or status == lib.SHV_WORK_LIMIT or status == lib.SHV_STUCK
end

function values.check(status)
    if not values.is_made(status) then
        fail("%s", ffi.string(lib.shv_status_text(status)))
    end
end

function values.number(name, value, least, most)
    if type(value) ~= "number" then
        fail("%s must be a number, not %s", name, describe(value))
    elseif least and not (value >= least and value <= most) then -- luacheck: ignore 581 (NaN)
        fail("%s must be from %g to %g, not %s", name, least, most, value)
    end
    return value
end
local number = values.number

function values.coordinate(name, value)
    return number(name, value, -1e12, 1e12)
end

function values.vector(x, y, prefix)
    prefix = prefix or ""
    return ffi.new("shv_vec2", values.coordinate(prefix .. "x", x), values.coordinate(prefix .. "y", y))
end

function values.pose(x, y, angle, prefix)
    local position = values.vector(x, y, prefix)
    return lib.shv_pose_at(position.x, position.y, values.coordinate("angle", angle or 0))
end

function values.shape(name, value)
    local own = type(value) == "table" and rawget(value, values.SHAPE)
    return own or fail("%s must be a shape, such as shove.Box(40, 40), not %s", name, describe(value))
end

-- The collector cannot see that C is still reading a polygon, and the compiler drops a value after
-- its last use. So a call that was lent shapes names them here afterward.
local kept = {} -- luacheck: ignore 241
function values.keep(first, second)
    kept[1], kept[2] = first, second
end

-- An id as a key. Its lost bits would matter only after 8 million bodies have had one index.
-- It is negative, since LuaJIT compiles no look-up in a table that is partly an array.
function values.key_of(id)
    return -(id.index * 2 ^ 24 + id.generation % 2 ^ 24)
end

local function whole_number(name, value, least, most)
    if number(name, value, least, most) % 1 ~= 0 then
        fail("%s must be a whole number, not %s", name, value)
    end
    return value
end

local NO_BODY = ffi.new("shv_body_id")

-- By C type: each gives what the struct takes for a script's value.
local converters = {
    double = function(name, value) return number(name, value) end,
    int = function(name, value) return whole_number(name, value, -2 ^ 31, 2 ^ 31 - 1) end,
    uint64_t = function(name, value) return whole_number(name, value, 0, 2 ^ 53) end,
    -- LuaJIT's bit operations give negative numbers.
    uint32_t = function(name, value) return whole_number(name, value, -2 ^ 31, 2 ^ 32 - 1) % 2 ^ 32 end,
    _Bool = function(name, value)
        if type(value) ~= "boolean" then
            fail("%s must be true or false, not %s", name, describe(value))
        end
        return value
    end,
    shv_mode = function(name, value)
        for code, mode in pairs(values.names.shv_mode) do
            if value == mode then
                return code
            end
        end
        fail("%s must be solid, pushable, ghost or wall, not %s", name, describe(value))
    end,
    shv_body_id = function(name, value, world)
        local body = type(value) == "table" and rawget(value, values.BODY)
        if value == false then
            return NO_BODY
        elseif not body then
            fail("%s must be a body or false, not %s", name, describe(value))
        elseif body.world ~= world or not body.exists then
            fail("%s is a body %s", name, body.exists and "of another world" or "that is gone")
        end
        return body.id
    end,
    shv_shape = function(name, value) return values.shape(name, value).struct[0] end,
    ["shv_shape *"] = function(name, value) return value and values.shape(name, value).struct or nil end,
}

local function prefix_of(field)
    return (field == "position" or field == "by") and "" or field .. "_"
end

local function setters_of(c_struct)
    local setters = {}
    for _, field in ipairs(declarations.structs[c_struct]) do
        local name, convert = field.name, converters[field.type]
        if field.type == "shv_vec2" then
            for _, axis in ipairs {"x", "y"} do
                local key = prefix_of(name) .. axis
                setters[key] = function(struct, value) struct[name][axis] = number(key, value, -1e12, 1e12) end
            end
        elseif convert then
            setters[name] = function(struct, value, world) struct[name] = convert(name, value, world) end
        end
    end
    return setters
end

local function fail_on_option(key, setters)
    local known = {}
    for name in pairs(setters) do
        known[#known + 1] = name
    end
    table.sort(known)
    fail("there is no option %s. These are the options: %s", describe(key), table.concat(known, ", "))
end

local function pass_over() end

-- Makes function(struct, options, world), which sets the fields that a table of options names. It
-- passes over the options in `others`, and refuses those in `barred` like any that is misspelt.
function values.filler(c_struct, others, barred)
    local setters = c_struct and setters_of(c_struct) or {}
    for _, name in ipairs(others or {}) do
        setters[name] = pass_over
    end
    for _, name in ipairs(barred or {}) do
        setters[name] = nil
    end
    return function(struct, options, world)
        if options ~= nil and (type(options) ~= "table" or getmetatable(options) ~= nil) then
            fail("the options must be a plain table, not %s", describe(options))
        end
        for key, value in next, options or {} do
            (setters[key] or fail_on_option(key, setters))(struct, value, world)
        end
        return struct
    end, setters
end

-- By C type: each puts a field of a struct into a table.
local readers = {
    shv_vec2 = function(into, name, vector)
        into[prefix_of(name) .. "x"], into[prefix_of(name) .. "y"] = vector.x, vector.y
    end,
    shv_pose = function(into, name, pose)
        into[name] = {x = pose.position.x, y = pose.position.y,
                      angle = math.deg(math.atan2(pose.axis.y, pose.axis.x))}
    end,
    shv_body_id = function(into, name, id, bodies)
        into[name == "id" and "body" or name] = bodies[values.key_of(id)]
    end,
    _Bool = function(into, name, value) into[name] = value end,
}
for _, c_type in ipairs {"double", "int", "uint32_t", "uint64_t"} do
    readers[c_type] = function(into, name, value) into[name] = tonumber(value) end
end
for _, c_type in ipairs {"shv_mode", "shv_line_kind"} do
    readers[c_type] = function(into, name, value) into[name] = values.names[c_type][tonumber(value)] end
end

-- A struct's numbers, flags, vectors and bodies, as a table.
function values.read(c_struct, struct, bodies)
    local result = {}
    for _, field in ipairs(declarations.structs[c_struct]) do
        local reader = readers[field.type]
        if reader then
            reader(result, field.name, struct[field.name], bodies)
        end
    end
    return result
end

function values.read_all(c_struct, array, count, bodies)
    local results = {}
    for i = 1, tonumber(count) do
        results[i] = values.read(c_struct, array[i - 1], bodies)
    end
    return results
end

return values
