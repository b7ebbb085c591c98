# embed_scenes(OUTPUT SCENES id... BASICS id... FROM_ABOVE id... FROM_THE_SIDE id...) writes the table
# that scene/builtin.h declares, from assets/scenes/ID.json and, for each chapter of levels,
# assets/levels/ID.json. Changing one of those files runs CMake again.
function(embed_scenes output)
    set(groups SCENES BASICS FROM_ABOVE FROM_THE_SIDE)
    cmake_parse_arguments(PARSE_ARGV 1 embed "" "" "${groups}")
    set(arrays "")
    set(rows "")
    foreach(group IN LISTS groups)
        if(group STREQUAL "SCENES")
            set(folder scenes)
            set(kind "false, CHAPTER_NONE")
        else()
            set(folder levels)
            set(kind "true, CHAPTER_${group}")
        endif()
        foreach(id IN LISTS embed_${group})
            set(path ${PROJECT_SOURCE_DIR}/assets/${folder}/${id}.json)
            set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
            file(READ ${path} hex HEX)
            string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
            string(MAKE_C_IDENTIFIER "text_of_${id}" array)
            string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
            string(APPEND rows "    {\"${id}\", ${kind}, ${array}, sizeof ${array}},\n")
        endforeach()
    endforeach()
    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "scene/builtin.h"

@arrays@
const Builtin builtins[] = {
@rows@};
const size_t builtin_count = sizeof builtins / sizeof *builtins;
]])
endfunction()
