# The game for a browser. build.sh configures the project with Emscripten, and gathers the site.
# Any other compiler checks these files, and links nothing.
file(GLOB page_sources CONFIGURE_DEPENDS *.c)
add_library(shove_page OBJECT ${page_sources})
find_package(SDL2 REQUIRED)
target_link_libraries(shove_page PRIVATE shove_ui SDL2::SDL2)
if(NOT EMSCRIPTEN)
    return()
endif()

set_source_files_properties(${PROJECT_SOURCE_DIR}/src/ui/platform/system.c
                            ${PROJECT_SOURCE_DIR}/src/ui/platform/framebuffer.c
                            TARGET_DIRECTORY shove_ui PROPERTIES HEADER_FILE_ONLY ON)
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/base/file_save.c
                            ${PROJECT_SOURCE_DIR}/src/base/os/posix/files.c
                            TARGET_DIRECTORY shove_base PROPERTIES HEADER_FILE_ONLY ON)

# Playing and drawing are compiled for speed, and the rest to be quick to download.
foreach(folder base outline scene link replay explain edit)
    target_compile_options(shove_${folder} PRIVATE -Os)
endforeach()
get_target_property(screens shove_ui SOURCES)
list(FILTER screens EXCLUDE REGEX "/src/ui/(gfx|shared)/[^/]*$")
set_property(SOURCE ${screens} TARGET_DIRECTORY shove_ui APPEND PROPERTY COMPILE_OPTIONS -Os)
# These parts of the library take least of a crowded frame, so they are made small too.
get_target_property(lightly_used shove SOURCES)
list(FILTER lightly_used INCLUDE REGEX "/src/world/(floors|push|seams|step|sweep)/")
set_property(SOURCE ${lightly_used} TARGET_DIRECTORY shove APPEND PROPERTY COMPILE_OPTIONS -Os)
target_compile_options(shove_ui PRIVATE -msimd128)
target_compile_options(shove_page PRIVATE -msimd128)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.h)
file(STRINGS page.h exports REGEX "^[a-z]+ web_")
list(TRANSFORM exports REPLACE "^[a-z]+ (web_[a-z_]+).*" "_\\1")
list(JOIN exports , exports)

# Emscripten's own size varies with its version, and an overflow would overwrite globals unnoticed.
# tests/web/test_stack.py holds the game to half of this.
set(stack_bytes 1048576)

add_executable(game)
target_link_libraries(game PRIVATE shove_page)
set_target_properties(game PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/bridge.js)
target_link_options(game PRIVATE -Os --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/bridge.js
    -sEXPORTED_FUNCTIONS=${exports},_free,_SDL_ResetKeyboard
    -sEXPORTED_RUNTIME_METHODS=FS,allocateUTF8 -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB
    -sTOTAL_STACK=${stack_bytes} -sSTACK_OVERFLOW_CHECK=2)
