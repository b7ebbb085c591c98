-- Loads the library that lies beside this file.
local ffi = require "ffi"
local declarations = require((...):gsub("native$", "") .. "declarations")

local name = ({Windows = "shove.dll", OSX = "libshove.dylib"})[ffi.os] or "libshove.so"
local path = debug.getinfo(1, "S").source:gsub("^@", ""):gsub("native%.lua$", name)

-- The system cannot load a file that is inside a .love archive, so that one is copied out.
local function path_in_love(filesystem)
    local on_disk = filesystem.getRealDirectory(path) .. "/" .. path
    local file = io.open(on_disk, "rb")
    if file then
        file:close()
        return on_disk
    end
    local copy, bytes = declarations.version .. "-" .. name, assert(filesystem.read(path))
    if filesystem.read(copy) ~= bytes then
        assert(filesystem.write(copy, bytes))
    end
    return filesystem.getSaveDirectory() .. "/" .. copy
end

-- A game may load this module again, and LuaJIT refuses to redefine a struct.
if not pcall(ffi.typeof, "glue_world") then
    ffi.cdef(declarations.text)
end
local is_in_love = love and love.filesystem and love.filesystem.getInfo(path)
return ffi.load(is_in_love and path_in_love(love.filesystem) or path)
