-- What came of a step: the array of its events, with the rest copied and read when it is asked for.
local ffi = require "ffi"
local new_table = require "table.new"
local here = (...):gsub("step$", "")
local values = require(here .. "values")

local COPIES = {}
local key_of, kinds = values.key_of, values.names.shv_event_kind

local array_types = {}
for _, c_struct in ipairs {"shv_moved", "shv_contact", "shv_outcome"} do
    array_types[c_struct] = ffi.typeof(c_struct .. "[?]")
end

local function copy_of(c_struct, array, count)
    local copy = array_types[c_struct](count)
    ffi.copy(copy, array, count * ffi.sizeof(c_struct))
    return {c_struct = c_struct, array = copy, count = count}
end

-- What came of a body's wish, or nil if it had none.
local function outcome(step, body)
    local copies = type(step) == "table" and rawget(step, COPIES) or values.fail("call step:outcome(body)")
    if not copies.places then
        copies.places = {}
        for place, wisher in ipairs(copies.wishers) do
            copies.places[wisher] = place
        end
    end
    local place = copies.places[body]
    return place and values.read("shv_outcome", copies.outcomes.array[place - 1])
end

local metatable = {}

function metatable.__index(step, name)
    if name == "moved" or name == "contacts" then
        local copies = step[COPIES]
        local copy = copies[name]
        step[name] = values.read_all(copy.c_struct, copy.array, copy.count, copies.bodies)
        return step[name]
    end
    return name == "outcome" and outcome or nil
end

-- A crowd has thousands of events, so they do not go through values.read.
return function(result, wishers, bodies)
    local count, events = tonumber(result.event_count), result.events
    local step = new_table(count, 2)
    for i = 1, count do
        local event = events[i - 1]
        step[i] = {kind = kinds[tonumber(event.kind)], a = bodies[key_of(event.a)],
                   b = bodies[key_of(event.b)], normal_x = event.normal.x, normal_y = event.normal.y,
                   point_x = event.point.x, point_y = event.point.y}
    end
    step.status = values.names.shv_status[tonumber(result.status)]
    step[COPIES] = {
        moved = copy_of("shv_moved", result.moved, tonumber(result.moved_count)),
        contacts = copy_of("shv_contact", result.contacts, tonumber(result.contact_count)),
        outcomes = copy_of("shv_outcome", result.outcomes, #wishers),
        wishers = wishers,
        bodies = bodies,
    }
    return setmetatable(step, metatable)
end
