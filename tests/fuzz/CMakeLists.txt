# Each fuzz_NAME.c becomes the libFuzzer program fuzz_NAME. `./dev fuzz NAME` runs it.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE shove_game)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
