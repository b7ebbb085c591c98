#include "world/saves.h"

#include "world/props.h"

#include <stdlib.h>

Save save_of(shv_world *world) {
    const shv_world_save_result asked = shv_world_save(world, NULL, 0);
    assert_int_equal(asked.status, SHV_BUFFER_TOO_SMALL);
    const Save save = {malloc(asked.size), asked.size};
    const shv_world_save_result saved = shv_world_save(world, save.bytes, save.size);
    assert_int_equal(saved.status, SHV_OK);
    assert_int_equal(saved.size, save.size);
    return save;
}

void assert_saves_as(shv_world *world, Save wanted) {
    const Save save = save_of(world);
    assert_int_equal(save.size, wanted.size);
    assert_memory_equal(save.bytes, wanted.bytes, save.size);
    free(save.bytes);
}
