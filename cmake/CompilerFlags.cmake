# These hold for shove's own folders, and never reach a project that embeds it.

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

# The same keys must give the same bits everywhere. Fused multiply-add rounds differently, and so
# would a -ffast-math inherited from a parent project.
set(strict_math -fno-fast-math -ffp-contract=off -fno-math-errno)
if(CMAKE_C_COMPILER_ID STREQUAL MSVC)
    set(strict_math /fp:precise)
elseif(MSVC) # clang-cl
    list(TRANSFORM strict_math PREPEND /clang:)
endif()
add_compile_options(${strict_math})

# 32-bit x86 otherwise computes in the x87 unit, which keeps more digits than a double has.
include(CheckSymbolExists)
if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND NOT MSVC)
    check_symbol_exists(__i386__ "" SHOVE_FOR_I386)
endif()
if(SHOVE_FOR_I386)
    add_compile_options(-msse2 -mfpmath=sse)
endif()

# gcc 12's vectoriser fuses the products of a rotation in spite of -ffp-contract=off. It also slows
# the queries, by pairing up x and y through memory.
add_compile_options($<$<C_COMPILER_ID:GNU>:-fno-tree-loop-vectorize>
                    $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)

# In position-independent code gcc otherwise inlines no public function, in case it is replaced.
add_compile_options($<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)

if(PROJECT_IS_TOP_LEVEL AND MSVC)
    add_compile_options(/W4)
elseif(PROJECT_IS_TOP_LEVEL)
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion)
endif()
if(MINGW) # its own isfinite and signbit set this warning off
    add_compile_options(-Wno-float-conversion)
endif()
if(SHOVE_WERROR)
    add_compile_options($<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
endif()

set(sanitizers ${SHOVE_SANITIZE})
if(SHOVE_FUZZ)
    set(sanitizers fuzzer-no-link,address,undefined)
endif()
if(sanitizers)
    add_compile_options(-fsanitize=${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${sanitizers})
endif()
