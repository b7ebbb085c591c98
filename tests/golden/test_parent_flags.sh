#!/usr/bin/env bash
# A parent project's fastest flags change no bit of a CMake build, even when the linker inlines.
source "$(dirname "$0")/common.sh"

copy_sources shove
write_caller
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
add_compile_options(-O3 -march=native -ffast-math)
add_subdirectory(shove)
add_executable(golden caller.c)
target_link_libraries(golden PRIVATE "$1" shove::shove)
END
cmake -B build -DCMAKE_C_COMPILER=gcc
cmake --build build
expect_nothing_fused build/golden
build/golden
