find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)
find_path(SHOVE_STB stb_image.h PATH_SUFFIXES stb REQUIRED DOC "The folder of stb's headers")

include(${PROJECT_SOURCE_DIR}/cmake/EmbedScenes.cmake)
embed_scenes(${CMAKE_CURRENT_BINARY_DIR}/builtin_table.c
    SCENES demo shapes classics train wedge corridor bullet concave weight crowd machines swarm
           platforms
    BASICS ramp tunnel keyhole scoop hook switch morph wiper anvil sword
    FROM_ABOVE queue leash tow ox sieve reach
    FROM_THE_SIDE stairs gangplank porter cart siding totem)

# Builds FOLDER/*.c as the library shove_FOLDER, which may use the libraries that follow.
function(add_folder_library folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    add_library(shove_${folder} STATIC ${sources})
    target_link_libraries(shove_${folder} PUBLIC ${ARGN})
endfunction()

add_folder_library(base shove PkgConfig::JANSSON)
target_include_directories(shove_base PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/assets)
target_include_directories(shove_base SYSTEM PUBLIC ${SHOVE_STB})
target_compile_definitions(shove_base PUBLIC _XOPEN_SOURCE=700
                           $<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>)
if(WIN32)
    file(GLOB os_sources CONFIGURE_DEPENDS base/os/windows/*.c)
else()
    file(GLOB os_sources CONFIGURE_DEPENDS base/os/posix/*.c)
endif()
target_sources(shove_base PRIVATE ${os_sources})

add_folder_library(outline shove_base)
add_folder_library(scene shove_outline)
target_sources(shove_scene PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/builtin_table.c)

add_folder_library(play shove_scene)
add_folder_library(link shove_play)
add_folder_library(replay shove_play)
add_folder_library(explain shove_scene)
add_folder_library(check shove_explain)
add_folder_library(edit shove_play)

# All that the window needs. shove_check is for the command line alone.
add_library(shove_game INTERFACE)
target_link_libraries(shove_game INTERFACE shove_link shove_replay shove_explain shove_edit)

add_subdirectory(ui)
if(NOT EMSCRIPTEN)
    add_subdirectory(cli)
endif()
if(EMSCRIPTEN OR SHOVE_TESTS)
    add_subdirectory(${PROJECT_SOURCE_DIR}/ports/web ${PROJECT_BINARY_DIR}/ports/web)
endif()
