find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_support PUBLIC shove PkgConfig::CMOCKA)

# Each FOLDER/test_NAME.c becomes the program and the test FOLDER_NAME. The folder's other C files
# are helpers that its tests share.
function(add_test_folder folder)
    file(GLOB tests CONFIGURE_DEPENDS ${folder}/test_*.c)
    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    set(libraries test_support ${ARGN})
    if(helpers)
        add_library(${folder}_helpers STATIC ${helpers})
        target_link_libraries(${folder}_helpers PUBLIC ${libraries})
        set(libraries ${folder}_helpers)
    endif()
    foreach(source IN LISTS tests)
        string(REGEX REPLACE ".*/test_(.*)\\.c" "${folder}_\\1" name ${source})
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${libraries})
        add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endforeach()
endfunction()

# Each FOLDER/test_NAME.sh becomes the test FOLDER_NAME, and is given the remaining arguments.
function(add_script_folder folder)
    file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.sh)
    foreach(script IN LISTS scripts)
        string(REGEX REPLACE ".*/test_(.*)\\.sh" "${folder}_\\1" name ${script})
        add_test(NAME ${name} COMMAND bash ${script} ${ARGN} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    endforeach()
endfunction()

# Builds a list of test programs again in one folder, with other CMake options, and runs them.
function(add_rebuilt_test name programs)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/rebuilt/${name})
    list(TRANSFORM programs PREPEND "--build-target;" OUTPUT_VARIABLE targets)
    list(JOIN programs | any_program)
    add_test(NAME ${name} COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${PROJECT_SOURCE_DIR} ${folder} --build-generator ${CMAKE_GENERATOR}
        ${targets} --build-noclean
        --build-options -DSHOVE_GAME=OFF -DSHOVE_TESTS=ON -DCMAKE_BUILD_TYPE=None ${ARGN}
        --test-command ${CMAKE_CTEST_COMMAND} --output-on-failure --no-tests=error
        --tests-regex "^(${any_program})$")
endfunction()

# Checks the golden hashes in shove.c, as compiled by a compiler and its flags.
function(add_two_files_test name)
    add_test(NAME golden_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
             COMMAND bash tests/golden/two_files.sh $<TARGET_FILE:golden_runs> ${ARGN})
endfunction()

# The golden program is an archive, main and all, so that scripts can link it to other builds.
file(GLOB golden_sources CONFIGURE_DEPENDS golden/*.c)
file(STRINGS golden/helpers.txt golden_helpers)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS golden/helpers.txt)
add_library(golden_objects OBJECT ${golden_sources} ${golden_helpers})
target_include_directories(golden_objects PRIVATE .)
target_link_libraries(golden_objects PUBLIC shove)
add_library(golden_runs STATIC $<TARGET_OBJECTS:golden_objects>)
add_executable(golden)
target_link_libraries(golden PRIVATE golden_objects)
add_test(NAME golden COMMAND golden)

add_test_folder(geometry)
add_test_folder(world)
add_test_folder(step world_helpers)
add_test_folder(side step_helpers)
add_test_folder(release)
add_test_folder(solver)
# The test of cliffs has a build of the library that counts its own work.
if(NOT SHOVE_SANITIZE)
    get_target_property(library_sources shove SOURCES)
    add_library(shove_counted STATIC EXCLUDE_FROM_ALL ${library_sources})
    target_include_directories(shove_counted PUBLIC ${PROJECT_SOURCE_DIR}/include .
                                             PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(shove_counted PRIVATE -O1 -fsanitize-coverage=trace-pc)
    set_target_properties(shove_counted PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                                                   EXPORT_COMPILE_COMMANDS OFF)
    add_executable(cliffs EXCLUDE_FROM_ALL
                   cliffs/test_cliffs.c cliffs/games.c cliffs/work.c support/random.c)
    target_link_libraries(cliffs PRIVATE shove_counted PkgConfig::CMOCKA m)
endif()
add_script_folder(examples $<TARGET_FILE:top_down> $<TARGET_FILE:platformer>)
if(SHOVE_GAME)
    add_test_folder(base shove_base)
    add_test_folder(scene shove_scene base_helpers)
    add_test_folder(outline scene_helpers)
    add_test_folder(play shove_play scene_helpers)
    add_test_folder(link shove_link)
    add_test_folder(replay shove_replay base_helpers side_helpers)
    add_test_folder(explain shove_explain)
    add_test_folder(check shove_check)
    add_test_folder(edit shove_edit scene_helpers)
    find_package(SDL2 REQUIRED) # to feed the platform layer with events
    add_test_folder(ui shove_ui base_helpers SDL2::SDL2)
    add_script_folder(e2e $<TARGET_FILE:shove_cli>)
    add_test(NAME examples_arcade WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
             COMMAND bash tests/examples/play_arcade.sh $<TARGET_FILE:arcade>)
    add_script_folder(release $<TARGET_FILE:shove_cli>)
endif()

# These do not run this build's code, so a sanitized build would only repeat them.
if(SHOVE_GAME AND NOT SHOVE_SANITIZE)
    add_script_folder(layout)
    get_directory_property(native_tests TESTS)

    add_script_folder(install)
    add_script_folder(golden $<TARGET_FILE:golden_runs>)
    add_two_files_test(gcc_O0 gcc -std=c11 -O0)
    add_two_files_test(clang_O0 clang -std=c17 -O0)
    # Only here is the compiler free to use fused multiply-add, on a machine that has it.
    add_two_files_test(gcc_native gcc -std=gnu17 -O3 -march=native -flto=auto)
    add_two_files_test(clang_native clang -std=gnu17 -O3 -march=native)
    add_rebuilt_test(threads_tsan side_threads -DCMAKE_C_COMPILER=gcc "-DCMAKE_C_FLAGS=-O1 -g"
                     -DSHOVE_SANITIZE=thread)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/rebuilt/cliffs)
    add_test(NAME cliffs COMMAND ${CMAKE_CTEST_COMMAND}
        --build-and-test ${PROJECT_SOURCE_DIR} ${folder} --build-generator ${CMAKE_GENERATOR}
        --build-target cliffs --build-noclean
        --build-options -DSHOVE_GAME=OFF -DSHOVE_TESTS=ON -DCMAKE_BUILD_TYPE=None
        --test-command ${folder}/tests/cliffs)
    # Each makes a build of its own, so ./dev test runs them only with --all.
    get_directory_property(rebuilds TESTS)
    list(REMOVE_ITEM rebuilds ${native_tests})
    set_tests_properties(${rebuilds} PROPERTIES LABELS rebuild)
endif()
