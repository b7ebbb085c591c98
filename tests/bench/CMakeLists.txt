enable_language(CXX) # Box2D is C++
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)
find_library(BOX2D_LIBRARY box2d REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp)
add_executable(shove_bench ${sources} ../support/oracle.c ../support/random.c ../support/shapes.c)
target_include_directories(shove_bench PRIVATE ..)
target_compile_definitions(shove_bench PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(shove_bench PRIVATE shove ${CHIPMUNK_LIBRARY} ${BOX2D_LIBRARY})
