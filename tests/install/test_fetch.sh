#!/usr/bin/env bash
# FetchContent from a git URL builds nothing but the library, and leaves its parent alone.
source "$(dirname "$0")/common.sh"

copy_sources repository
git -C repository init --quiet --initial-branch=main
git -C repository add --all
git -C repository -c user.name=test -c user.email= -c commit.gpgsign=false commit --quiet -m Test

write_project project FetchContent_Declare
cat >>project/CMakeLists.txt <<'END'
get_directory_property(options COMPILE_OPTIONS)
get_target_property(inherited shove::shove INTERFACE_COMPILE_OPTIONS)
foreach(setting options inherited CMAKE_BUILD_TYPE CMAKE_C_FLAGS CMAKE_C_STANDARD BUILD_TESTING
        BUILD_SHARED_LIBS CMAKE_EXPORT_COMPILE_COMMANDS CMAKE_PROJECT_VERSION CMAKE_INSTALL_LIBDIR)
    if(${setting})
        message(FATAL_ERROR "shove set its parent's ${setting} to ${${setting}}")
    endif()
endforeach()
END

env -u CFLAGS -u CMAKE_BUILD_TYPE -u CMAKE_EXPORT_COMPILE_COMMANDS \
    cmake -S project -B build -DSHOVE_URL="file://$work/repository" "${no_dependencies[@]}"
cmake --build build
expect_output_of docs/library.md build/game
expect_games_play build

expect_same "what was built" libshove.a \
    "$(find build/_deps/shove-build -type f \( -executable -o -name '*.a' \) -printf '%f\n')"
cmake --install build --prefix prefix
[[ ! -e prefix ]] || fail "installing the parent installed shove too"
