/* What every part of libshove shares: points, poses, statuses and memory.
 *
 * Lengths are in any unit you like. Angles are in degrees and turn +x toward +y.
 * The library has no global state, never prints and never aborts. No call needs over 32 KB of
 * stack.
 */
#ifndef SHV_BASE_H
#define SHV_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SHV_VERSION "1.2.0"

/* Only the library itself defines this, while it is compiled. */
#ifndef SHV_INLINING
#define SHV_INLINING
#endif

#if defined(_WIN32) && defined(SHV_BUILDING_DLL)
#define SHV_API __declspec(dllexport) SHV_INLINING
#elif defined(__GNUC__) && !defined(_WIN32)
#define SHV_API __attribute__((visibility("default"))) SHV_INLINING
#else
#define SHV_API SHV_INLINING
#endif

/* The largest size, coordinate or move that the library accepts. */
#define SHV_MAX_COORDINATE 1e12

#ifdef __cplusplus
extern "C" {
#endif

typedef struct shv_vec2 {
    double x, y;
} shv_vec2;

/* An upright rectangle. */
typedef struct shv_rect {
    shv_vec2 min, max;
} shv_rect;

/* Where a shape stands: it is turned about its own origin, then moved. An axis that was made with
 * floats, as by cosf and sinf, is near enough. */
typedef struct shv_pose {
    shv_vec2 position;
    shv_vec2 axis; /* where the shape's +x points: the angle's cosine and sine */
} shv_pose;

/* Later releases may add statuses, so treat any but SHV_OK as "not done in full". */
typedef enum shv_status {
    SHV_OK = 0,
    SHV_INVALID_ARGUMENT, /* a null pointer, an unknown enum, or a number not finite or in range */
    SHV_INVALID_SHAPE,    /* the shape's builder failed, or was never called */
    SHV_SELF_CROSSING,    /* two edges of a polygon cross */
    SHV_TOO_THIN,         /* a body that moves needs some width in every direction */
    SHV_STALE_ID,         /* the body was removed, or never added */
    SHV_OUT_OF_MEMORY,
    SHV_WORK_LIMIT, /* the work bound was reached; the result is the best found so far */
    SHV_STUCK,      /* a body overlaps another and has no way out */
    SHV_BUFFER_TOO_SMALL,
    SHV_CORRUPT_SAVE,  /* the bytes are cut short, changed, or no save at all */
    SHV_NEWER_SAVE,    /* a later release wrote the save, in a format that this one does not know */
    SHV_REPEATED_BODY, /* two wishes name one body */
    SHV_TOO_MANY_CORNERS, /* a convex hull has more than SHV_MAX_POLYGON_POINTS */
    SHV_WRITE_FAILED      /* the function that takes a recording's bytes returned false */
} shv_status;

/* Where memory comes from. All zero means malloc and free. Blocks are aligned as malloc's are. */
typedef struct shv_allocator {
    void *(*allocate)(void *context, size_t size); /* returns NULL on failure */
    void (*release)(void *context, void *block, size_t size);
    void *context;
} shv_allocator;

/* A short English phrase for the status, valid for ever. */
SHV_API const char *shv_status_text(shv_status status);

/* Gives the same bits on every machine, and is exact at multiples of 90 degrees. */
SHV_API shv_pose shv_pose_at(double x, double y, double degrees);

/* Takes a point from the shape's own frame into the world. */
SHV_API shv_vec2 shv_pose_apply(shv_pose pose, shv_vec2 point);

#ifdef __cplusplus
}
#endif

#endif
