/* Saving a whole world as bytes and loading it again, for rollback, rewinding and saved games.
 *
 * After a load, the same wishes give the same bits as they did after the save, in any process and
 * on any machine. Equal worlds save equal bytes.
 */
#ifndef SHV_SAVE_H
#define SHV_SAVE_H

#include "shove/world.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct shv_world_save_result {
    shv_status status;
    size_t size; /* of the save, also after SHV_BUFFER_TOO_SMALL */
} shv_world_save_result;

/* Writes nothing unless the whole save fits. To ask for the size, pass NULL and 0. The world is not
 * const only because it lends room to work in. */
SHV_API shv_world_save_result shv_world_save(shv_world *world, void *buffer, size_t capacity);

/* Replaces all the bodies, with their ids. `size` must be that of the save. Any bytes are safe to
 * load, and after any status but SHV_OK the world is as it was.
 *
 * The bytes hold no pointers. A body whose id is in the world already keeps its `user` if its `tag`
 * is the same too, and keeps its polygon if that was built from the same points. Any other `user`
 * is NULL. Any other polygon belongs to the world and lasts until the world is destroyed: do not
 * destroy it yourself. A body with a custom shape must be in the world already, with one, or the
 * status is SHV_INVALID_SHAPE. */
SHV_API shv_status shv_world_load(shv_world *world, const void *bytes, size_t size);

#ifdef __cplusplus
}
#endif

#endif
