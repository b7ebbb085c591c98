/* Loads bytes whose checksum has been repaired. A refusal must change nothing, and a world that
 * loads must step as its copy does. */
#include "shove/shove.h"
#include "world/save/save_format.h"

#include <stdlib.h>

enum { MAX_WISHES = 8, TICKS = 2 };

typedef struct Save {
    uint8_t *bytes;
    size_t size;
} Save;

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

static Save save_of(shv_world *world) {
    const size_t size = shv_world_save(world, NULL, 0).size;
    const Save save = {malloc(size), size};
    require(shv_world_save(world, save.bytes, size).status == SHV_OK);
    return save;
}

/* Frees both. */
static void require_equal(Save a, Save b) {
    require(a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0);
    free(a.bytes);
    free(b.bytes);
}

/* Every second body of the first few has a wish. */
static void step(shv_world *world) {
    shv_wish wishes[MAX_WISHES];
    size_t count = 0;
    for (shv_body_id id = {0}; count < MAX_WISHES && shv_world_next_body(world, &id);) {
        if (id.index % 2 == 0) {
            wishes[count++] = (shv_wish){.body = id, .by = {3, id.index % 3}};
        }
    }
    (void)shv_world_step(world, wishes, count);
}

/* Frees `own`, which is the world's own save. */
static void require_copy_plays_the_same(shv_world *world, Save own) {
    shv_world *copy = shv_world_create(NULL);
    require(shv_world_load(copy, own.bytes, own.size) == SHV_OK);
    require_equal(own, save_of(copy));
    for (int tick = 0; tick < TICKS; tick++) {
        step(world);
        step(copy);
    }
    const Save stepped = save_of(world);
    require_equal(save_of(copy), save_of(world));
    require(shv_world_load(copy, stepped.bytes, stepped.size) == SHV_OK);
    free(stepped.bytes);
    shv_world_destroy(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    shv_world *world = shv_world_create(NULL);
    for (int i = 0; i < 3; i++) {
        const shv_body body = {.shape = shv_circle(5), .position = {8 * i, 0}, .mode = (shv_mode)i};
        require(shv_body_add(world, &body, NULL) == SHV_OK);
    }
    const Save before = save_of(world);

    uint8_t *bytes = malloc(size + CHECKSUM_BYTES);
    require(bytes);
    memcpy(bytes, data, size);
    write_checksum(bytes, size + CHECKSUM_BYTES);
    const shv_status status = shv_world_load(world, bytes, size + CHECKSUM_BYTES);
    free(bytes);

    if (status == SHV_OK) {
        free(before.bytes);
        require_copy_plays_the_same(world, save_of(world));
    } else {
        require(status == SHV_CORRUPT_SAVE || status == SHV_NEWER_SAVE);
        require_equal(before, save_of(world));
    }
    shv_world_destroy(world);
    return 0;
}
