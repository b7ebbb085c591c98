find_package(SDL2 2.0.18 REQUIRED)
# It has a CMake package only from 2.20.
pkg_check_modules(SDL2_TTF REQUIRED IMPORTED_TARGET GLOBAL SDL2_ttf>=2.0.18)

set(font_folders /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts
    /Library/Fonts $ENV{HOME}/Library/Fonts)
find_file(SHOVE_FONT NanumGothic.ttf PATHS ${font_folders}
          PATH_SUFFIXES truetype/nanum nanum naver-nanum naver-nanum-gothic-fonts TTF
          DOC "A TrueType font with Latin and Hangul")
if(NOT SHOVE_FONT)
    message(FATAL_ERROR "No font found. Install fonts-nanum, or pass -DSHOVE_FONT=FILE.ttf")
endif()

file(GLOB_RECURSE ui_sources CONFIGURE_DEPENDS *.c)
include(${PROJECT_SOURCE_DIR}/cmake/EmbedListings.cmake)
embed_listings(${CMAKE_CURRENT_BINARY_DIR}/listing_table.c examples/gjk_epa.h
    examples/gjk_epa_push.h src/geometry/classic.c src/geometry/difference.h)
add_library(shove_ui STATIC ${ui_sources} ${CMAKE_CURRENT_BINARY_DIR}/listing_table.c)
target_include_directories(shove_ui PUBLIC ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(shove_ui PUBLIC shove_game PRIVATE PkgConfig::SDL2_TTF SDL2::SDL2)
set_source_files_properties(gfx/fonts.c PROPERTIES COMPILE_DEFINITIONS SHOVE_FONT="${SHOVE_FONT}")

# Drawing needs the vectoriser's speed, and no result depends on its last bits.
target_compile_options(shove_ui PRIVATE $<$<C_COMPILER_ID:GNU>:-ftree-loop-vectorize>
                                        $<$<C_COMPILER_ID:GNU>:-ftree-slp-vectorize>)

if(SHOVE_BENCH)
    add_executable(frame_time ${PROJECT_SOURCE_DIR}/tests/ui/bench/frame_time.c)
    target_link_libraries(frame_time PRIVATE shove_ui)
    set_target_properties(frame_time PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
