-- A world of bodies that push one another, without friction, inertia or spin.
local ffi = require "ffi"
local here = (...):gsub("world$", "")
local bodies = require(here .. "body")
local core = require(here .. "core")
local lib = require(here .. "native")
local new_step = require(here .. "step")
local shapes = require(here .. "shapes")
local values = require(here .. "values")

local OWN, BODY, REMEMBERED = {}, values.BODY, {}
local key_of = values.key_of
local check_world_options = values.filler(nil, {"broad_phase"})
local fill_new_body = values.filler("shv_body", {"user"}, {"shape"})
local fill_filter = values.filler("shv_filter")
local fill_turned_filter = values.filler("shv_filter", {"angle"})
local fill_nearest_filter = values.filler("shv_filter", {"angle", "max_distance"})

local World = {}
local metatable = {__index = World}

local function own_of(world)
    local own = type(world) == "table" and rawget(world, OWN)
    if not own then
        values.fail("call a world's functions with a colon, as in world:step()")
    end
    core.handle(own)
    return own
end

local function copy_of(map)
    local copy = {}
    for key, value in pairs(map) do
        copy[key] = value
    end
    return copy
end

-- Bodies by key. A step keeps the table of its time, so removed bodies stay in it for a while. A
-- loaded world may also report the leaving of one that was removed before its save.
local function renew_bodies(own)
    own.removed_count, own.kept_count = 0, 0
    own.bodies = setmetatable(copy_of(own.living), {__index = function(map, key)
        map[key] = key ~= 0 and bodies.new(own, {math.floor(-key / 2 ^ 24), -key % 2 ^ 24}) or nil
        return rawget(map, key)
    end})
    for _ in pairs(own.living) do
        own.kept_count = own.kept_count + 1
    end
end

function World:close()
    local own = type(self) == "table" and rawget(self, OWN) or own_of(self)
    core.close(own)
    for key, body in pairs(own.living) do
        own.living[key] = nil
        bodies.dismiss(body[BODY])
    end
end

function World:add(shape, options)
    local own = own_of(self)
    local fields = ffi.new("shv_body", {shape = values.shape("shape", shape).struct[0]})
    local body = bodies.new(own, {0, 0})
    local its = body[BODY]
    fill_new_body(fields, options, own)
    core.check(own, lib.shv_body_add(core.handle(own), fields, its.id))
    its.shape = shape
    own.living[key_of(its.id)], own.bodies[key_of(its.id)] = body, body
    bodies.admit(its, fields.position, fields.tag)
    bodies.join(its, options and options.parent)
    body.user = options and options.user
    return body
end

-- An array of them all, by rising index.
function World:bodies()
    local all = {}
    for _, body in pairs(own_of(self).living) do
        all[#all + 1] = body
    end
    table.sort(all, function(a, b) return a:index() < b:index() end)
    return all
end

local function step(handle, own)
    local wishes = own.wishes
    local count = #wishes.bodies
    own.wishes = bodies.new_wishes(own.spare.array, own.spare.capacity)
    own.spare = wishes
    local result = lib.shv_world_step(handle, wishes.array, count)
    core.check(own, result.status, wishes.bodies[tonumber(result.bad_wish) + 1])
    for place, body in ipairs(next(wishes.shapes) and wishes.bodies or {}) do
        local its = body[BODY]
        its.shape = result.outcomes[place - 1].reshaped and wishes.shapes[its] or its.shape
    end
    bodies.follow(own, result.moved, result.moved_count)
    local events = new_step(result, wishes.bodies, own.bodies)
    if own.removed_count > own.kept_count then
        renew_bodies(own)
    end
    return events
end

function World:step(seconds)
    local own = own_of(self)
    if seconds ~= nil then
        values.fail("a step takes no time. Multiply each wish by it instead")
    end
    return core.take_turn(own, step, own)
end

local function read_hit(own, hit)
    local result = values.read("shv_cast_result", hit.cast)
    result.body = own.bodies[key_of(hit.body)]
    return result
end

local function read_body(own, id)
    return own.bodies[key_of(id)]
end

local function first_hit(own, hit)
    values.check(hit.cast.status)
    return hit.cast.hit and read_hit(own, hit) or nil
end

-- ask(found, capacity) makes the query.
local function gather(own, c_type, read, ask)
    local capacity, count, found = 0, 32, nil
    while count > capacity do
        capacity, found = count, ffi.new(c_type .. "[?]", count)
        local result = ask(found, capacity)
        values.check(result.status)
        count = tonumber(result.count)
    end
    local results = {}
    for i = 1, count do
        results[i] = read(own, found[i - 1])
    end
    return results
end

local function ray_of(own, x, y, dx, dy, options)
    return values.vector(x, y), values.vector(dx, dy, "d"),
           fill_filter(ffi.new("shv_filter"), options, own)
end

local function placing_of(own, fill, shape, x, y, options)
    local filter = fill(ffi.new("shv_filter"), options, own)
    return values.shape("shape", shape), values.pose(x, y, options and options.angle), filter
end

function World:raycast(x, y, dx, dy, options)
    local own = own_of(self)
    local origin, motion, filter = ray_of(own, x, y, dx, dy, options)
    return first_hit(own, lib.shv_world_raycast(core.handle(own), origin, motion, filter))
end

function World:raycast_all(x, y, dx, dy, options)
    local own = own_of(self)
    local origin, motion, filter = ray_of(own, x, y, dx, dy, options)
    return gather(own, "shv_world_cast_result", read_hit, function(found, capacity)
        return lib.shv_world_raycast_all(core.handle(own), origin, motion, filter, found, capacity)
    end)
end

function World:cast(shape, x, y, dx, dy, options)
    local own, motion = own_of(self), values.vector(dx, dy, "d")
    local built, pose, filter = placing_of(own, fill_turned_filter, shape, x, y, options)
    local hit = lib.shv_world_cast(core.handle(own), built.struct, pose, motion, filter)
    values.keep(shape)
    return first_hit(own, hit)
end

function World:cast_all(shape, x, y, dx, dy, options)
    local own, motion = own_of(self), values.vector(dx, dy, "d")
    local built, pose, filter = placing_of(own, fill_turned_filter, shape, x, y, options)
    return gather(own, "shv_world_cast_result", read_hit, function(found, capacity)
        return lib.shv_world_cast_all(core.handle(own), built.struct, pose, motion, filter, found, capacity)
    end)
end

function World:overlap(shape, x, y, options)
    local own = own_of(self)
    local built, pose, filter = placing_of(own, fill_turned_filter, shape, x, y, options)
    return gather(own, "shv_body_id", read_body, function(found, capacity)
        return lib.shv_world_overlap(core.handle(own), built.struct, pose, filter, found, capacity)
    end)
end

function World:overlap_point(x, y, options)
    local own = own_of(self)
    local point, _, filter = ray_of(own, x, y, 0, 0, options)
    return gather(own, "shv_body_id", read_body, function(found, capacity)
        return lib.shv_world_overlap_point(core.handle(own), point, filter, found, capacity)
    end)
end

-- The nearest body, and what shove.distance would give for the shape and that. nil if none is near.
function World:nearest(shape, x, y, options)
    local own = own_of(self)
    local built, pose, filter = placing_of(own, fill_nearest_filter, shape, x, y, options)
    local reach = values.number("max_distance", options and options.max_distance or math.huge, 0, math.huge)
    local result = lib.shv_world_nearest(core.handle(own), built.struct, pose, reach, filter)
    values.keep(shape)
    values.check(result.status)
    if not result.found then
        return nil
    end
    return read_body(own, result.body), values.read("shv_distance_result", result.nearest)
end

local function answer_of(own, c_struct)
    local answer = own.glue.answer
    return ffi.cast(c_struct .. " *", answer.data), tonumber(answer.size) / ffi.sizeof(c_struct)
end

local function lines(_, own, view)
    values.check(lib.glue_draw(own.glue, view))
    local array, count = answer_of(own, "shv_line")
    local results, kinds, modes = {}, values.names.shv_line_kind, values.names.shv_mode
    for i = 1, count do
        local line = array[i - 1]
        results[i] = {from_x = line.from.x, from_y = line.from.y, to_x = line.to.x, to_y = line.to.y,
                      kind = kinds[tonumber(line.kind)], body = read_body(own, line.body),
                      mode = modes[tonumber(line.mode)]}
    end
    return results
end

-- Debug drawing, of a view or of everything.
function World:lines(left, top, width, height)
    local own, view = own_of(self), {{-math.huge, -math.huge}, {math.huge, math.huge}}
    if left ~= nil then
        view[1] = {values.coordinate("left", left), values.coordinate("top", top)}
        view[2] = {left + values.number("width", width, 0, math.huge),
                   top + values.number("height", height, 0, math.huge)}
    end
    return core.take_turn(own, lines, own, ffi.new("shv_rect", view))
end

local function save(handle, own)
    local size = lib.shv_world_save(handle, nil, 0).size
    local buffer, remembered = ffi.new("char[?]", size), copy_of(own.living)
    core.check(own, lib.shv_world_save(handle, buffer, size).status)
    return {bytes = ffi.string(buffer, size), [REMEMBERED] = remembered}
end

-- A table whose `bytes` load anywhere. The table also remembers which body was which.
function World:save()
    local own = own_of(self)
    return core.take_turn(own, save, own)
end

local function body_for(own, entry, remembered)
    local key = key_of(entry.id)
    local body = remembered[key]
    if body and body[BODY].world == own then
        return body
    end
    body = own.living[key] or own.departed[key]
    return body and body[BODY].tag == tonumber(entry.tag) and body or bodies.new(own, entry.id)
end

local function load(handle, own, bytes, remembered)
    core.check(own, lib.shv_world_load(handle, bytes, #bytes))
    values.check(lib.glue_list(own.glue))
    local entries, count = answer_of(own, "glue_entry")
    local loaded = {}
    for i = 0, count - 1 do
        local entry, key = entries[i], key_of(entries[i].id)
        loaded[key] = body_for(own, entry, remembered)
        -- The library keeps a polygon that the same id had, and builds any other itself.
        local its, shape = loaded[key][BODY], own.living[key] and own.living[key][BODY].shape
        its.shape = shape and shapes.has_polygon(shape, entry.polygon) and shape or nil
        its.parent, its.children = nil, nil
        bodies.admit(its, entry.position, entry.tag)
    end
    for key, body in pairs(own.living) do
        if loaded[key] ~= body then
            bodies.dismiss(body[BODY])
        end
    end
    for i = 0, count - 1 do
        bodies.join(loaded[key_of(entries[i].id)][BODY], loaded[key_of(entries[i].parent)])
    end
    own.living, own.wishes = loaded, bodies.new_wishes(own.wishes.array, own.wishes.capacity)
    renew_bodies(own)
end

-- Takes what `save` gave, or its bytes.
function World:load(saved)
    local own = own_of(self)
    local bytes = type(saved) == "table" and saved.bytes or saved
    if type(bytes) ~= "string" then
        values.fail("save must be what world:save() gave, or its bytes, not %s", tostring(saved))
    end
    core.take_turn(own, load, own, bytes, bytes ~= saved and rawget(saved, REMEMBERED) or {})
end

-- Takes a path, an open file, or a function that takes bytes. With nothing it ends the recording.
function World:record(target)
    core.record(own_of(self), target)
end

function World:recording_error()
    return own_of(self).recording_error
end

function World:record_tick()
    core.take_turn(own_of(self), function(handle) lib.shv_world_record_tick(handle) end)
end

return function(options)
    check_world_options(nil, options)
    local own = {living = {}, departed = setmetatable({}, {__mode = "v"}),
                 wishes = bodies.new_wishes(nil, 0), spare = {capacity = 0}}
    core.open(own)
    renew_bodies(own)
    lib.shv_world_set_broad_phase(core.handle(own), not options or options.broad_phase ~= false)
    return setmetatable({[OWN] = own}, metatable)
end
