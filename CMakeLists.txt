cmake_minimum_required(VERSION 3.21)

# No VERSION here: CMake would hand it to a parent project that has none of its own.
project(shove LANGUAGES C)
file(STRINGS include/shove/base.h version_line REGEX "^#define SHV_VERSION ")
string(REGEX MATCH "[0-9]+\\.([0-9]+\\.[0-9]+)" PROJECT_VERSION "${version_line}")
set(minor_and_patch ${CMAKE_MATCH_1})

# The N of libshove.so.N. It rises in any release that changes the size of a public struct, since a
# program must then be compiled again.
set(abi_version 3)

option(SHOVE_GAME "Build the game, which needs SDL2, SDL2_ttf and jansson" ${PROJECT_IS_TOP_LEVEL})
option(SHOVE_INSTALL "Add the rules that install and package" ${PROJECT_IS_TOP_LEVEL})
option(SHOVE_EXAMPLES "Build the examples" OFF)
option(SHOVE_TESTS "Build the examples and the tests, which need cmocka" OFF)
option(SHOVE_BENCH "Build the benchmark, which needs Chipmunk and Box2D" OFF)
option(SHOVE_FUZZ "Build the fuzzers, which need clang" OFF)
option(SHOVE_WERROR "Treat warnings as errors" OFF)
set(SHOVE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
endif()

include(cmake/CompilerFlags.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/geometry/*.c src/world/*.c)
add_library(shove ${library_sources})
# The geometry is compiled as one file, so that a shape's table of functions costs a query nothing.
# A debug build keeps the files apart, which shows that each stands alone.
file(GLOB_RECURSE geometry_sources CONFIGURE_DEPENDS src/geometry/*.c)
set_source_files_properties(${geometry_sources} PROPERTIES UNITY_GROUP geometry)
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug)
    set_target_properties(shove PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()
add_library(shove::shove ALIAS shove)
set_target_properties(shove PROPERTIES
    C_VISIBILITY_PRESET hidden
    DEFINE_SYMBOL SHV_BUILDING_DLL
    POSITION_INDEPENDENT_CODE ON # so that the static library can go into a shared one
    VERSION ${abi_version}.${minor_and_patch}
    SOVERSION ${abi_version})
target_include_directories(shove PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
if(NOT WIN32)
    target_link_libraries(shove PUBLIC m)
endif()
# The library checks its own assumptions when it is debugged or tested, but not when it is timed.
if((SHOVE_TESTS OR SHOVE_FUZZ) AND NOT SHOVE_BENCH)
    target_compile_definitions(shove PRIVATE SHV_ASSERTIONS)
else()
    target_compile_definitions(shove PRIVATE $<$<CONFIG:Debug>:SHV_ASSERTIONS>)
endif()
# gcc's linker would inline the library into a program, and there fuse its arithmetic.
target_compile_options(shove PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-lto>)

if(SHOVE_GAME)
    add_subdirectory(src)
endif()
if(SHOVE_GAME AND MINGW AND CMAKE_CROSSCOMPILING)
    add_subdirectory(ports/windows)
endif()
if(SHOVE_INSTALL)
    include(cmake/Install.cmake)
endif()

if(SHOVE_GAME AND (SHOVE_TESTS OR SHOVE_EXAMPLES))
    find_package(SDL2 REQUIRED)
    add_executable(arcade examples/arcade.c)
    target_link_libraries(arcade PRIVATE shove::shove SDL2::SDL2)
endif()
if(SHOVE_TESTS OR SHOVE_EXAMPLES)
    foreach(example top_down platformer check_starter)
        add_executable(${example} examples/${example}.c)
        target_link_libraries(${example} PRIVATE shove::shove)
    endforeach()
endif()
if(SHOVE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(SHOVE_BENCH)
    add_subdirectory(tests/bench)
endif()
if(SHOVE_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
