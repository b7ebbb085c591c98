# Packs the fonts, the icon and the manifest into shove.exe, so that it is the only file it needs.
set(SHOVE_FONT_FOLDER /usr/share/fonts/truetype/nanum CACHE PATH "Where NanumGothic.ttf is")

set(picture ${PROJECT_SOURCE_DIR}/packaging/shove.svg)
add_custom_command(OUTPUT shove.ico DEPENDS ${picture}
    COMMAND rsvg-convert --width 16 --output 16.png ${picture}
    COMMAND rsvg-convert --width 32 --output 32.png ${picture}
    COMMAND rsvg-convert --width 48 --output 48.png ${picture}
    COMMAND rsvg-convert --width 256 --output 256.png ${picture}
    COMMAND icotool --create --output shove.ico 16.png 32.png 48.png --raw 256.png)

string(REPLACE . , version_numbers ${PROJECT_VERSION}.0)
configure_file(shove.rc.in shove.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/shove.rc PROPERTIES OBJECT_DEPENDS
    "${CMAKE_CURRENT_BINARY_DIR}/shove.ico;${CMAKE_CURRENT_SOURCE_DIR}/shove.manifest")
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/shove.rc shove.ico)
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")
target_link_libraries(shove_cli PRIVATE resources)

# The programs that tests/windows gives to `shove check`.
add_executable(check_starter EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/check_starter.c)
add_executable(subject EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/windows/subject.c)
target_link_options(subject PRIVATE -municode)
