# embed_listings(OUTPUT path...) writes the table that ui/lessons/listing.h declares, so that the
# course shows the very code that was compiled. Changing one of the files runs CMake again.
function(embed_listings output)
    set(arrays "")
    set(rows "")
    foreach(path IN LISTS ARGN)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${path})
        file(READ ${PROJECT_SOURCE_DIR}/${path} hex HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
        string(MAKE_C_IDENTIFIER "text_of_${path}" array)
        string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}0};\n")
        string(APPEND rows "    {\"${path}\", (const char *)${array}},\n")
    endforeach()
    file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "ui/lessons/listing.h"

@arrays@
const Listing listings[] = {
@rows@};
const size_t listing_count = sizeof listings / sizeof *listings;
]])
endfunction()
