# embed_scenes(OUTPUT SCENES id... LEVELS id...) writes the table that scene/builtin.h declares, from
# assets/scenes/ID.json and assets/levels/ID.json. Changing one of those files runs CMake again.
function(embed_scenes output)
    cmake_parse_arguments(PARSE_ARGV 1 embed "" "" "SCENES;LEVELS")
    set(arrays "")
    set(rows "")
    foreach(id IN LISTS embed_SCENES embed_LEVELS)
        if(id IN_LIST embed_LEVELS)
            set(path ${PROJECT_SOURCE_DIR}/assets/levels/${id}.json)
            set(is_level true)
        else()
            set(path ${PROJECT_SOURCE_DIR}/assets/scenes/${id}.json)
            set(is_level false)
        endif()
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
        file(READ ${path} hex HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
        string(MAKE_C_IDENTIFIER "text_of_${id}" array)
        string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}};\n")
        string(APPEND rows "    {\"${id}\", ${is_level}, ${array}, sizeof ${array}},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "scene/builtin.h"

@arrays@
const Builtin builtins[] = {
@rows@};
const size_t builtin_count = sizeof builtins / sizeof *builtins;
]])
endfunction()
