-- The library's world, and the file that it records in.
local ffi = require "ffi"
local here = (...):gsub("core$", "")
local lib = require(here .. "native")
local values = require(here .. "values")

local core = {}

-- Finalizers of userdata run newest first, so this one runs while all that is older can be used.
local function on_collection(action, world)
    local guard = newproxy(true)
    getmetatable(guard).__gc = function() pcall(action, world) end
    return guard
end

function core.open(world)
    world.glue = ffi.new("glue_world", {world = lib.shv_world_create(nil)})
    world.guard = on_collection(core.close, world)
    if world.glue.world == nil then
        values.check(lib.SHV_OUT_OF_MEMORY)
    end
end

-- A finalizer of the script's may run at any allocation, and so in the middle of a call of ours.
function core.handle(world)
    if world.glue.world == nil then
        values.fail("the world is closed")
    end
    return world.glue.world
end

function core.check(world, status, subject)
    if not values.is_made(status) then
        values.fail("%s%s", subject and tostring(subject) .. ": " or "",
                    ffi.string(lib.shv_world_error(world.glue.world)))
    end
end

local function let_go(world)
    if world.own_file then
        world.own_file:close()
    end
    world.write, world.own_file, world.glue.recorded.size = nil, nil, 0
end

local function drain(world)
    local recorded = world.glue.recorded
    if not world.write then
        return
    end
    local ran, done, cause = true, true, nil
    if recorded.size > 0 then
        local bytes = ffi.string(recorded.data, recorded.size)
        recorded.size = 0
        ran, done, cause = pcall(world.write, bytes)
    end
    if world.glue.world ~= nil and lib.shv_world_record_status(world.glue.world) ~= lib.SHV_OK then
        done, cause = false, "out of memory"
    end
    if not ran or done == false or (done == nil and cause) then
        world.recording_error = tostring(ran and (cause or "a write failed") or done)
        lib.glue_record(world.glue, false)
        let_go(world)
        io.stderr:write("shove: the recording has stopped: ", world.recording_error, "\n")
    end
end

-- Runs action(handle, ...), whose arrays the next such call would free, and so refuses to start that
-- next one until it is done.
function core.take_turn(world, action, ...)
    local handle = core.handle(world)
    if world.is_busy then
        values.fail("the world is in the middle of another call")
    end
    world.is_busy = true
    local ran, result = pcall(action, handle, ...)
    world.is_busy = false
    drain(world)
    if not ran then
        error(result, 0)
    end
    return result
end

local function writer_to(world, target)
    if type(target) == "function" then
        return target
    elseif type(target) == "string" then
        local file, cause = io.open(target, "wb")
        world.own_file = file or values.fail("%s", cause)
        file:setvbuf("no") -- so that a crash loses no step
        target = file
    elseif type(target) ~= "userdata" and type(target) ~= "table" or not target.write then
        values.fail("target must be a path, a file or a function, not %s", tostring(target))
    end
    return function(bytes) return target:write(bytes) end
end

function core.record(world, target)
    core.take_turn(world, function() lib.glue_record(world.glue, false) end)
    let_go(world)
    if target then
        world.write, world.recording_error = writer_to(world, target), nil
        if world.recording_guard then
            getmetatable(world.recording_guard).__gc = nil
        end
        world.recording_guard = on_collection(core.close, world)
        core.take_turn(world, function() lib.glue_record(world.glue, true) end)
    end
end

function core.close(world)
    if world.glue.world ~= nil then
        core.take_turn(world, function() lib.glue_close(world.glue) end)
        let_go(world)
        lib.glue_free(world.glue)
    end
end

return core
