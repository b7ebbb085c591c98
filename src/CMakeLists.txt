find_package(PkgConfig REQUIRED)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)

include(${PROJECT_SOURCE_DIR}/cmake/EmbedScenes.cmake)
embed_scenes(${CMAKE_CURRENT_BINARY_DIR}/builtin_table.c
    SCENES demo shapes classics train wedge corridor bullet concave weight crowd
    LEVELS ramp tunnel keyhole scoop hook switch morph wiper anvil sword)

file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS base/*.c scene/*.c play/*.c explain/*.c edit/*.c)
add_library(shove_game STATIC ${game_sources} ${CMAKE_CURRENT_BINARY_DIR}/builtin_table.c)
target_include_directories(shove_game PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/assets)
target_compile_definitions(shove_game PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(shove_game PUBLIC shove PkgConfig::JANSSON)

add_subdirectory(ui)
add_subdirectory(cli)
