/* ASSUME says what the code relies on. Debug and test builds define SHV_ASSERTIONS, and stop where
 * it does not hold. Any other build never aborts, and does not even work the condition out. */
#ifndef SHV_WORLD_ASSUME_H
#define SHV_WORLD_ASSUME_H

#ifdef SHV_ASSERTIONS
#undef NDEBUG
#include <assert.h>
#define ASSUME(condition) assert(condition)
#else
#define ASSUME(condition) ((void)sizeof((condition) ? 1 : 0))
#endif

#endif
