/* The same bits on every machine need each sum and product to be rounded to a double, one at a time
 * and as written. CMake sees to that with flags. shove.c is compiled with flags that are not ours,
 * so it starts with this. */
#ifndef SHV_GEOMETRY_STRICT_MATH_H
#define SHV_GEOMETRY_STRICT_MATH_H

#include <float.h>

#if defined(__FAST_MATH__) || defined(_M_FP_FAST)
#error "libshove needs exact arithmetic, and fast math reorders it and assumes away infinities."
#error "Compile this file without -ffast-math, -Ofast or /fp:fast. Your other files may keep them."
#elif defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#error "libshove needs exact arithmetic: it computes with infinities, and checks its input for NaN."
#error "Compile this file without -ffinite-math-only or -ffast-math."
#elif defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) || defined(__NO_SIGNED_ZEROS__)
#error "libshove needs exact arithmetic, and unsafe math optimisations change how it rounds."
#error "Compile this file with -fno-unsafe-math-optimizations after your other flags."
#elif FLT_EVAL_METHOD == 2 || FLT_EVAL_METHOD < 0
#error "libshove needs exact arithmetic, and the x87 unit keeps more digits than a double has."
#error "Compile this file with -msse2 -mfpmath=sse."
#endif

_Static_assert(sizeof 0.1 == sizeof(double),
               "libshove needs exact arithmetic. Compile it without -fsingle-precision-constant.");

/* A fused multiply-add rounds once where the source rounds twice. */
#if defined(__clang__)
/* No macro tells of clang's -funsafe-math-optimizations, so it is undone where clang can do so. */
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wignored-pragmas"
#pragma float_control(precise, on)
#pragma clang diagnostic pop
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
/* gcc 12's vectoriser fuses the products of a rotation even when contraction is off. */
#pragma GCC optimize("fp-contract=off", "no-tree-loop-vectorize", "no-tree-slp-vectorize")
/* Once the linker has inlined a function into a program, that program's flags hold for it. */
#define SHV_INLINING __attribute__((noinline))
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#else
#pragma STDC FP_CONTRACT OFF
#endif

#endif
