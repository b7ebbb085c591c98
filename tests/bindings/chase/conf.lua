function love.conf(settings)
    local modules = settings.modules
    modules.window, modules.graphics, modules.audio = false, false, false
end
