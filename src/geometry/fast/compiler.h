/* Which extensions of C the compiler has. Each has a twin in plain C that gives the same bits. */
#ifndef SHV_GEOMETRY_FAST_COMPILER_H
#define SHV_GEOMETRY_FAST_COMPILER_H

/* clang-cl has them too, though it does not define __GNUC__. */
#if defined(__GNUC__) || defined(__clang__)
#define HAS_GNU_EXTENSIONS
#endif

#if defined(HAS_GNU_EXTENSIONS) && defined(__SSE2__)
#define HAS_SSE2
#include <emmintrin.h>
#endif

/* Code for AVX, which runs if the processor turns out to have it. Not on Windows: MinGW misaligns
 * AVX registers on the stack, and clang-cl does not link the code that asks the processor. */
#if defined(HAS_SSE2) && defined(__x86_64__) && !defined(_WIN32) && !defined(__CYGWIN__)
#define MAY_HAVE_AVX
#endif

#endif
