-- libshove for LuaJIT and LÖVE: exact 2D collision and pushing, without a physics engine.
-- Lengths are in any unit. Angles are in degrees, and turn +x toward +y.
local shapes = require(... .. ".shapes")
local queries = require(... .. ".pairs")

local shove = {
    World = require(... .. ".world"),
    version = require(... .. ".declarations").version,
}
for _, part in ipairs {shapes.builders, queries} do
    for name, value in pairs(part) do
        shove[name] = value
    end
end
return shove
