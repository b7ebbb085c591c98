/* Recording a world as it is played, for `shove replay` to show and explain.
 *
 * A recording holds the bodies, every change to them, and each step and move with its wishes and
 * events. The same calls give the same bytes on every machine. Recording changes no result.
 */
#ifndef SHV_RECORD_H
#define SHV_RECORD_H

#include "shove/world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Takes the next bytes of a recording, and returns false if it could not. It is called at most once
 * in a step, a move or a load, and must not use the world. */
typedef bool (*shv_write_function)(void *context, const void *bytes, size_t size);

/* Starts a recording, at any step, and ends the one before. With NULL for `write` it only ends
 * that. shv_world_destroy ends it too, so do either before you close your file.
 * Returns what shv_world_record_status would. */
SHV_API shv_status shv_world_record(shv_world *world, shv_write_function write, void *context);

/* SHV_WRITE_FAILED or SHV_OUT_OF_MEMORY if the latest recording stopped for that reason, and
 * otherwise SHV_OK. The world plays on either way. */
SHV_API shv_status shv_world_record_status(const shv_world *world);

/* For a game whose tick is not one step: call this at the end of each tick, and the replay shows
 * all the tick's moves, loads and steps as one step. */
SHV_API void shv_world_record_tick(shv_world *world);

#ifdef __cplusplus
}
#endif

#endif
