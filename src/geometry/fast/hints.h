/* Hints to the compiler and the processor. None of them changes a result. */
#ifndef SHV_GEOMETRY_FAST_HINTS_H
#define SHV_GEOMETRY_FAST_HINTS_H

#include "geometry/fast/compiler.h"

enum { CACHE_LINE = 64 };

/* Without the optimiser, inlining only makes frames large. */
#if defined(HAS_GNU_EXTENSIONS) && defined(__OPTIMIZE__)
/* For the few functions whose call would cost as much as their work. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
/* Inlines all that a function calls, however large the file has grown. */
#define FLATTEN __attribute__((flatten))
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define ALWAYS_INLINE static inline
#define NEVER_INLINE
#define FLATTEN
#define PREFETCH(address) ((void)(address))
#endif

#endif
