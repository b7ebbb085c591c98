/* What changes when the whole library is compiled as one file, shove.c. */
#ifndef SHV_GEOMETRY_ONE_FILE_H
#define SHV_GEOMETRY_ONE_FILE_H

#include "geometry/fast/compiler.h"

/* The system's functions are declared first, so that they are not hidden below. */
#ifdef SHV_ASSERTIONS
#undef NDEBUG
#include <assert.h>
#endif
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A shared library exports only what shove.h declares. */
#if defined(HAS_GNU_EXTENSIONS) && !defined(_WIN32) && !defined(__CYGWIN__)
#pragma GCC visibility push(hidden)
#endif

/* Some inline functions are the plain twins of fast ones. clang excuses those only in a header. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wunused-function"
#endif

/* MinGW's own isfinite, isinf and signbit set this warning off. */
#ifdef __MINGW32__
#pragma GCC diagnostic ignored "-Wfloat-conversion"
#endif

#endif
