# The parts of FreeType, SDL2_ttf and jansson that the game uses, and stb's headers. Their own builds
# would take several times as long, and bring formats that the game never opens. ../dependencies.sh
# runs this, with the unpacked sources in SOURCES and SDL2 already installed.
cmake_minimum_required(VERSION 3.21)
project(shove_dependencies LANGUAGES C)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)

file(WRITE ${generated}/truetype_modules.h [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
set(freetype base/ftbase base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm
    base/ftstroke base/ftsystem autofit/autofit gzip/ftgzip sfnt/sfnt smooth/smooth truetype/truetype)
list(TRANSFORM freetype REPLACE "(.+)" "${SOURCES}/freetype/src/\\1.c")
set_source_files_properties(${freetype} PROPERTIES COMPILE_DEFINITIONS
    "FT2_BUILD_LIBRARY;FT_CONFIG_MODULES_H=<truetype_modules.h>")
add_library(SDL2_ttf STATIC ${SOURCES}/libsdl2-ttf/SDL_ttf.c ${freetype})
target_include_directories(SDL2_ttf PRIVATE ${generated} ${SOURCES}/freetype/include
                                            ${CMAKE_INSTALL_PREFIX}/include/SDL2)

set(json_inline inline)
foreach(feature have_long_long have_localeconv have_atomic_builtins have_sync_builtins)
    set(json_${feature} 1)
endforeach()
configure_file(${SOURCES}/jansson/src/jansson_config.h.in ${generated}/jansson_config.h)
file(WRITE ${generated}/jansson_private_config.h "")
file(GLOB jansson ${SOURCES}/jansson/src/*.c)
add_library(jansson STATIC ${jansson})
target_include_directories(jansson PRIVATE ${generated})
target_compile_definitions(jansson PRIVATE HAVE_STDINT_H HAVE_UNISTD_H)

foreach(name SDL2_ttf jansson)
    string(REPLACE SDL2_ttf libsdl2-ttf package ${name})
    file(STRINGS ${SOURCES}/${package}/debian/changelog newest_entry LIMIT_COUNT 1)
    string(REGEX MATCH "[0-9]+\\.[0-9.]+" version "${newest_entry}")
    file(CONFIGURE OUTPUT ${generated}/${name}.pc @ONLY CONTENT [[
Name: @name@
Description: @name@, built for shove
Version: @version@
Cflags: -I${pcfiledir}/../../include
Libs: -L${pcfiledir}/.. -l@name@
]])
    install(FILES ${generated}/${name}.pc DESTINATION lib/pkgconfig)
endforeach()

install(TARGETS SDL2_ttf jansson DESTINATION lib)
install(FILES ${SOURCES}/libsdl2-ttf/SDL_ttf.h DESTINATION include/SDL2)
install(FILES ${SOURCES}/jansson/src/jansson.h ${generated}/jansson_config.h
              /usr/include/stb/stb_image.h /usr/include/stb/stb_image_write.h DESTINATION include)
install(FILES ${SOURCES}/libsdl2/LICENSE.txt DESTINATION licences RENAME SDL2.txt)
install(FILES ${SOURCES}/libsdl2-ttf/LICENSE.txt DESTINATION licences RENAME SDL2_ttf.txt)
install(FILES ${SOURCES}/freetype/docs/FTL.TXT DESTINATION licences RENAME FreeType.txt)
install(FILES ${SOURCES}/jansson/LICENSE DESTINATION licences RENAME jansson.txt)
