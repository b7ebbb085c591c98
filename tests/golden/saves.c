/* The runs that save, load and record. */
#include "golden/runs.h"

#include "side/course.h"
#include "step/digest.h"
#include "step/room.h"
#include "support/require.h"
#include "world/hash.h"

enum { CROWDED_SEED = 3, TICKS = 60 };

static void save_world(shv_world *world, SavedWorld *save) {
    const shv_world_save_result saved = shv_world_save(world, save->bytes, sizeof save->bytes);
    REQUIRE(saved.status == SHV_OK);
    save->size = saved.size;
}

static bool hash_bytes(void *hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) {
        hash_bits(hash, ((const uint8_t *)bytes)[i]);
    }
    return true;
}

static void hash_save(Hash *hash, const SavedWorld *save) {
    (void)hash_bytes(hash, save->bytes, save->size);
}

void save_crowded_room(SavedWorld *save) {
    static Room room;
    room_open(&room, CROWDED_SEED, NULL);
    for (int tick = 0; tick < TICKS; tick++) {
        (void)room_tick(&room);
    }
    save_world(room.world, save);
    room_close(&room);
}

static void save_side_view(SavedWorld *save) {
    Course course;
    course_open(&course, 0);
    for (int tick = 0; tick < TICKS; tick++) {
        course_plan(&course);
        play_step(course.play);
    }
    save_world(course.play->world, save);
    play_close(course.play);
}

uint64_t run_saves(void) {
    static SavedWorld save;
    Hash hash = hash_start();
    save_crowded_room(&save);
    hash_save(&hash, &save);
    save_side_view(&save);
    hash_save(&hash, &save);
    return hash.value;
}

uint64_t run_recordings(void) {
    static Room room;
    Hash hash = hash_start();
    for (uint64_t seed = CROWDED_SEED; seed <= CROWDED_SEED + 1; seed++) {
        room_open(&room, seed, NULL);
        REQUIRE(shv_world_record(room.world, hash_bytes, &hash) == SHV_OK);
        for (int tick = 0; tick < TICKS; tick++) {
            (void)room_tick(&room);
        }
        room_close(&room);
    }
    return hash.value;
}

/* Every pushable body makes for the middle of the room. */
static uint64_t step_inward(shv_world *world) {
    shv_wish wishes[MOST_ACTORS];
    size_t count = 0;
    for (shv_body_id id = {0}; count < MOST_ACTORS && shv_world_next_body(world, &id);) {
        const shv_body body = body_of(world, id);
        if (body.mode == SHV_MODE_PUSHABLE) {
            wishes[count++] = (shv_wish){id, .by = {-body.position.x / 50, -body.position.y / 50}};
        }
    }
    const shv_world_step_result result = shv_world_step(world, wishes, count);
    REQUIRE(result.moved_count > 0);
    return digest_step(&result);
}

uint64_t resume(const SavedWorld *save) {
    static SavedWorld later;
    shv_world *world = shv_world_create(NULL);
    REQUIRE(shv_world_load(world, save->bytes, save->size) == SHV_OK);
    Hash hash = hash_start();
    for (int tick = 0; tick < TICKS / 2; tick++) {
        hash_bits(&hash, step_inward(world));
    }
    save_world(world, &later);
    hash_save(&hash, &later);
    shv_world_destroy(world);
    return hash.value;
}

uint64_t run_resumed(void) {
    static SavedWorld save;
    save_crowded_room(&save);
    return resume(&save);
}
