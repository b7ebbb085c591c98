-- A body of a world. The world always gives the same table for it, so it compares and can be a key.
local ffi = require "ffi"
local new_table = require "table.new"
local here = (...):gsub("body$", "")
local core = require(here .. "core")
local lib = require(here .. "native")
local new_step = require(here .. "step")
local shapes = require(here .. "shapes")
local values = require(here .. "values")

local OWN = values.BODY
local fill_body, body_fields = values.filler("shv_body", {"user"})
local fill_wish = values.filler("shv_wish", nil, {"body"})
local fill_move = values.filler("shv_move")
local WISH_BYTES = ffi.sizeof("shv_wish")

local Body = {}
local metatable = {__index = Body}
local bodies = {}

-- To read or set body.x would otherwise do nothing, and say nothing.
local function check_is_no_field(name)
    if body_fields[name] and name ~= "user" then
        values.fail("a body has no field %s. Use body:position(), body:get() or body:set {%s = ...}",
                    name, name)
    end
end

setmetatable(Body, {__index = function(_, name) check_is_no_field(name) end})

function metatable.__newindex(body, name, value)
    check_is_no_field(name)
    rawset(body, name, value)
end

function metatable.__tostring(body)
    return ("body %d%s"):format(body[OWN].id.index, body[OWN].exists and "" or " (gone)")
end

-- It does not exist until bodies.admit says so. `own.shape` keeps alive a polygon that it borrows.
function bodies.new(world, id)
    local own = {world = world, id = ffi.new("shv_body_id", id), exists = false, x = 0, y = 0, tag = 0,
                 place = 1}
    own.body = setmetatable({[OWN] = own}, metatable)
    return own.body
end

function bodies.admit(own, position, tag)
    own.exists, own.x, own.y, own.tag = true, position.x, position.y, tonumber(tag)
end

function bodies.join(own, parent)
    if own.parent and own.parent.children then
        own.parent.children[own] = nil
    end
    own.parent = parent and parent[OWN]
    if parent then
        own.parent.children = own.parent.children or {}
        own.parent.children[own] = true
    end
end

local function family_of(own)
    local family = {own}
    for _, member in ipairs(family) do
        for child in pairs(member.children or {}) do
            family[#family + 1] = child
        end
    end
    return family
end

-- `own.place` may be left over from an earlier step.
local function place_of_wish(own)
    return own.world.wishes.bodies[own.place] == own.body and own.place or nil
end

local function drop_wish(own)
    local wishes = own.world.wishes
    local place, last = place_of_wish(own), #wishes.bodies
    if place then
        wishes.array[place - 1], wishes.bodies[place] = wishes.array[last - 1], wishes.bodies[last]
        wishes.bodies[place][OWN].place = place
        wishes.bodies[last], wishes.shapes[own] = nil, nil
    end
end

function bodies.dismiss(own)
    drop_wish(own)
    own.world.departed[values.key_of(own.id)] = own.body
    own.exists, own.shape, own.parent, own.children = false, nil, nil, nil
end

function bodies.follow(world, moved, count)
    for i = 0, tonumber(count) - 1 do
        local own = world.bodies[values.key_of(moved[i].id)][OWN]
        own.x, own.y = moved[i].to.x, moved[i].to.y
    end
end

local function own_of(body)
    return type(body) == "table" and rawget(body, OWN)
        or values.fail("call a body's functions with a colon, as in body:position()")
end

local function living(body)
    local own = own_of(body)
    if not own.exists then
        values.fail("%s %s", tostring(body),
                    own.world.glue.world == nil and "is in a closed world" or "has been removed")
    end
    return own
end

local function fields_of(own)
    local fields = ffi.new("shv_body")
    values.check(lib.shv_body_get(core.handle(own.world), own.id, fields))
    return fields
end

function Body:exists()
    return own_of(self).exists
end

-- Its number in `shove replay`.
function Body:index()
    return own_of(self).id.index
end

function Body:position()
    local own = living(self)
    return own.x, own.y
end

function Body:angle()
    return fields_of(living(self)).angle
end

function Body:get()
    local own = living(self)
    local fields = fields_of(own)
    local result = values.read("shv_body", fields, own.world.bodies)
    own.shape = own.shape or shapes.copy(fields_of(own).shape)
    result.shape, result.user = own.shape, self.user
    return result
end

function Body:set(options)
    local own = living(self)
    local shape = own.shape
    local fields = fill_body(fields_of(own), options, own.world)
    core.check(own.world, lib.shv_body_set(core.handle(own.world), living(self).id, fields))
    options = options or {}
    own.shape = options.shape or shape
    bodies.admit(own, fields.position, fields.tag)
    if options.user ~= nil then
        self.user = options.user
    end
    if options.parent ~= nil then
        bodies.join(own, options.parent)
    end
    for _, member in ipairs(own.children and family_of(own) or {}) do
        local position = fields_of(member).position
        member.x, member.y = position.x, position.y
    end
end

function Body:remove()
    local own = living(self)
    local world, family = own.world, family_of(own)
    core.check(world, lib.shv_body_remove(core.handle(world), living(self).id))
    bodies.join(own, nil)
    for _, member in ipairs(family) do
        world.living[values.key_of(member.id)] = nil
        world.removed_count = world.removed_count + 1
        bodies.dismiss(member)
    end
end

function bodies.new_wishes(array, capacity)
    return {array = array, capacity = capacity, bodies = new_table(capacity, 0), shapes = {}}
end

local scratch = ffi.new("shv_wish")

-- Passes over one key of the options if a value is a length. Any other is left for fill_wish.
local function take_length(options, key, value)
    if type(value) == "number" and math.abs(value) <= 1e12 then
        return (next(options, key)), value
    end
    return key, 0
end

-- The usual wish needs no loop, which would keep LuaJIT from compiling the caller's.
local function fill_plain_wish(wish, options)
    if type(options) ~= "table" or getmetatable(options) ~= nil then
        return false
    end
    local key = next(options)
    key, wish.by.x = take_length(options, key, options.x)
    key, wish.by.y = take_length(options, key, options.y)
    key, wish.fall = take_length(options, key, options.fall)
    return key == nil
end

function Body:wish(options)
    local own = living(self)
    ffi.fill(scratch, WISH_BYTES)
    if not fill_plain_wish(scratch, options) then
        fill_wish(scratch, options, own.world)
    end
    scratch.body = own.id
    local wishes = own.world.wishes
    local place = place_of_wish(own) or #wishes.bodies + 1
    if place > wishes.capacity then
        local array = ffi.new("shv_wish[?]", 2 * place)
        ffi.copy(array, wishes.array, wishes.capacity * WISH_BYTES)
        wishes.array, wishes.capacity = array, 2 * place
        return Body.wish(self, options) -- a finalizer may have made a wish meanwhile
    end
    wishes.array[place - 1], wishes.bodies[place], own.place = scratch, self, place
    local shape = options and options.shape or nil
    if shape ~= wishes.shapes[own] then -- even to store nil would grow the table
        wishes.shapes[own] = shape
    end
end

local function try(handle, own, wish)
    local result = lib.shv_world_try(handle, wish)
    core.check(own.world, result.status, own.body)
    return new_step(result, {own.body}, own.world.bodies)
end

function Body:try_wish(options)
    local own = living(self)
    local wish = fill_wish(ffi.new("shv_wish"), options, own.world)
    wish.body = own.id
    local step = core.take_turn(own.world, try, own, wish)
    values.keep(options)
    return step
end

local function move(handle, own, asked, shape)
    local world = own.world
    local made = lib.shv_world_move(handle, own.id, asked)
    own.shape = made.reshaped and shape or own.shape
    core.check(world, made.status, own.body)
    bodies.follow(world, made.moved, made.moved_count)
    local result = values.read("shv_move_result", made)
    result.status = values.names.shv_status[tonumber(made.status)]
    result.moved = values.read_all("shv_moved", made.moved, made.moved_count, world.bodies)
    result.contacts = values.read_all("shv_contact", made.contacts, made.contact_count, world.bodies)
    return result
end

function Body:move(options)
    local own = living(self)
    local asked = fill_move(ffi.new("shv_move"), options, own.world)
    return core.take_turn(own.world, move, own, asked, options and options.shape)
end

function Body:footing()
    local own = living(self)
    local footing = lib.shv_body_footing(core.handle(own.world), own.id)
    core.check(own.world, footing.status, self)
    return values.read("shv_footing", footing, own.world.bodies)
end

return bodies
