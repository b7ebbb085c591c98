file(GLOB cli_sources CONFIGURE_DEPENDS *.c)
add_executable(shove_cli ${cli_sources})
set_target_properties(shove_cli PROPERTIES OUTPUT_NAME shove
                                           RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(shove_cli PRIVATE shove_check shove_ui)
