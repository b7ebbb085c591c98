/* The values of released constants, and the type, place and order of released structs' fields. */
#include "release/expect.h"

#include <assert.h>

/* A struct may gain fields at its end, which older positional initialisers leave at zero. */
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

static_assert(SHV_OK == 0 && SHV_INVALID_ARGUMENT == 1 && SHV_INVALID_SHAPE == 2 &&
                  SHV_SELF_CROSSING == 3 && SHV_TOO_THIN == 4 && SHV_STALE_ID == 5 &&
                  SHV_OUT_OF_MEMORY == 6 && SHV_WORK_LIMIT == 7 && SHV_STUCK == 8,
              "shv_status");
static_assert(SHV_SHAPE_INVALID == 0 && SHV_SHAPE_CIRCLE == 1 && SHV_SHAPE_CAPSULE == 2 &&
                  SHV_SHAPE_BOX == 3 && SHV_SHAPE_SECTOR == 4 && SHV_SHAPE_POLYGON == 5,
              "shv_shape_kind");
static_assert(SHV_STOP_NONE == 0 && SHV_STOP_SEPARATED == 1 && SHV_STOP_NEAREST == 2 &&
                  SHV_STOP_ENCLOSED == 3 && SHV_STOP_FLAT == 4 && SHV_STOP_ON_OUTLINE == 5 &&
                  SHV_STOP_ARC == 6 && SHV_STOP_CLOSED_FORM == 7 && SHV_STOP_LIMIT == 8,
              "shv_stop");
static_assert(SHV_STEP_GJK == 0 && SHV_STEP_EPA == 1 && SHV_STEP_ARC == 2 && SHV_STEP_RADII == 3,
              "shv_step_kind");
static_assert(SHV_METHOD_AUTO == 0 && SHV_METHOD_GJK == 1, "shv_method");
static_assert(SHV_CIRCLE_RECT_OUTSIDE == 0 && SHV_CIRCLE_RECT_SIDE == 1 &&
                  SHV_CIRCLE_RECT_CORNER == 2,
              "shv_circle_rect_case");
static_assert(SHV_SECTOR_CIRCLE_MISS == 0 && SHV_SECTOR_CIRCLE_APEX == 1 &&
                  SHV_SECTOR_CIRCLE_FAN == 2 && SHV_SECTOR_CIRCLE_EDGE == 3,
              "shv_sector_circle_case");
static_assert(SHV_MODE_SOLID == 0 && SHV_MODE_PUSHABLE == 1 && SHV_MODE_GHOST == 2 &&
                  SHV_MODE_WALL == 3,
              "shv_mode");

static_assert(SHV_BUFFER_TOO_SMALL == 9 && SHV_CORRUPT_SAVE == 10 && SHV_NEWER_SAVE == 11 &&
                  SHV_REPEATED_BODY == 12 && SHV_TOO_MANY_CORNERS == 13 && SHV_SHAPE_ELLIPSE == 6 &&
                  SHV_SHAPE_CUSTOM == 7 && SHV_STOP_CURVE == 9 && SHV_STEP_CURVE == 4,
              "what 1.1 added to those");
static_assert(SHV_EVENT_HIT == 0 && SHV_EVENT_ENTER == 1 && SHV_EVENT_LEAVE == 2 &&
                  SHV_EVENT_CRUSHED == 3 && SHV_EVENT_STUCK == 4,
              "shv_event_kind");

typedef shv_manifold_point TwoManifoldPoints[2];
typedef int TwoInts[2];
typedef shv_vec2 TwoPoints[2];
typedef shv_vec2 ThreePoints[3];
typedef void *Allocate(void *context, size_t size);
typedef void Release(void *context, void *block, size_t size);

/* Things for the sample pointers to point at. */
static void *allocate(void *context, size_t size) { return size ? context : NULL; }
static void release(void *context, void *block, size_t size) {
    (void)context, (void)block, (void)size;
}
static shv_step a_step;
static shv_trace a_trace;
static shv_shape a_shape;
static shv_contact a_contact;
static shv_moved a_moved;
static shv_outcome an_outcome;
static shv_event an_event;

/* Each struct's fields in order: the type, the name, and a sample that is not zero. */
/* clang-format off */
#define NUMBER(F, name) F(double, name, 1)
#define FLAG(F, name) F(bool, name, true)
#define POINT(F, name) F(shv_vec2, name, {1, 1})
#define RECT(F, name) F(shv_rect, name, {{1, 1}, {1, 1}})
#define POSE(F, name) F(shv_pose, name, {{1, 1}, {1, 0}})
#define ID(F, name) F(shv_body_id, name, {1, 1})
#define STATUS(F) F(shv_status, status, SHV_STUCK)
#define ANSWER(F) STATUS(F) FLAG(F, hit)
#define PARTS(F) F(int, part_a, 1) F(int, part_b, 1)
#define EFFORT(F) F(shv_effort, effort, {SHV_STOP_ARC, 1, 1})
#define SHAPE(F) F(shv_shape, shape, {SHV_SHAPE_BOX, 0, {{1, 1}}})

#define FIELDS_shv_vec2(F) NUMBER(F, x) NUMBER(F, y)
#define FIELDS_shv_rect(F) POINT(F, min) POINT(F, max)
#define FIELDS_shv_pose(F) POINT(F, position) POINT(F, axis)
#define FIELDS_shv_allocator(F) \
    F(Allocate *, allocate, allocate) F(Release *, release, release) F(void *, context, &a_step)
#define FIELDS_shv_polygon_result(F) STATUS(F) SHAPE(F) F(TwoInts, crossing, {1, 1})
#define FIELDS_shv_step(F) \
    F(shv_step_kind, kind, SHV_STEP_EPA) F(shv_stop, stop, SHV_STOP_ARC) POINT(F, direction) \
    POINT(F, support_a) POINT(F, support_b) POINT(F, point) F(ThreePoints, simplex, {{1, 1}}) \
    F(int, simplex_count, 1) POINT(F, nearest) NUMBER(F, lower) NUMBER(F, upper)
#define FIELDS_shv_trace(F) F(shv_step *, steps, &a_step) F(int, capacity, 1) F(int, count, 1)
#define FIELDS_shv_query_options(F) \
    F(shv_method, method, SHV_METHOD_GJK) F(shv_trace *, trace, &a_trace)
#define FIELDS_shv_effort(F) \
    F(shv_stop, stop, SHV_STOP_ARC) F(int, gjk_iterations, 1) F(int, epa_iterations, 1)
#define FIELDS_shv_overlap_result(F) ANSWER(F) EFFORT(F)
#define FIELDS_shv_penetration_result(F) ANSWER(F) FLAG(F, exact) POINT(F, vector) EFFORT(F)
#define FIELDS_shv_distance_result(F) \
    ANSWER(F) FLAG(F, exact) NUMBER(F, distance) POINT(F, normal) POINT(F, point_a) \
    POINT(F, point_b) PARTS(F) EFFORT(F)
#define FIELDS_shv_cast_result(F) ANSWER(F) NUMBER(F, time) POINT(F, point) POINT(F, normal)
#define FIELDS_shv_rect_rect_result(F) \
    ANSWER(F) FLAG(F, x_overlaps) FLAG(F, y_overlaps) RECT(F, shared)
#define FIELDS_shv_circle_circle_result(F) ANSWER(F) NUMBER(F, distance) NUMBER(F, reach)
#define FIELDS_shv_circle_rect_result(F) \
    ANSWER(F) F(shv_circle_rect_case, decided_by, SHV_CIRCLE_RECT_SIDE) RECT(F, grown) \
    POINT(F, nearest)
#define FIELDS_shv_stick_circle_result(F) \
    ANSWER(F) NUMBER(F, unclamped_t) NUMBER(F, t) POINT(F, nearest) NUMBER(F, distance)
#define FIELDS_shv_sector_circle_result(F) \
    ANSWER(F) F(shv_sector_circle_case, decided_by, SHV_SECTOR_CIRCLE_FAN) FLAG(F, between_edges) \
    F(TwoPoints, ends, {{1, 1}}) F(TwoPoints, nearest, {{1, 1}}) F(int, edge, 1)
#define FIELDS_shv_body_id(F) F(uint32_t, index, 1) F(uint32_t, generation, 1)
#define FIELDS_shv_body(F) \
    SHAPE(F) POINT(F, position) NUMBER(F, angle) F(shv_mode, mode, SHV_MODE_WALL) \
    NUMBER(F, weight) F(uint32_t, layers, 1) F(uint32_t, ignores, 1) F(void *, user, &a_step) \
    F(int, rank, 1) FLAG(F, one_way) POINT(F, belt) POINT(F, up) NUMBER(F, max_slope) \
    NUMBER(F, step_up)
#define FIELDS_shv_move(F) \
    POINT(F, by) NUMBER(F, turn) F(const shv_shape *, shape, &a_shape) FLAG(F, naive)
#define FIELDS_shv_contact(F) \
    ID(F, a) ID(F, b) POINT(F, vector) POINT(F, point) POSE(F, pose_a) POSE(F, pose_b) PARTS(F) \
    EFFORT(F) FLAG(F, at_joint)
#define FIELDS_shv_moved(F) ID(F, id) POINT(F, from) POINT(F, to)
#define FIELDS_shv_move_result(F) \
    STATUS(F) POINT(F, position) NUMBER(F, angle) FLAG(F, turned) FLAG(F, reshaped) \
    F(const shv_contact *, contacts, &a_contact) F(size_t, contact_count, 1) \
    F(const shv_moved *, moved, &a_moved) F(size_t, moved_count, 1) F(size_t, queries, 1) \
    F(size_t, queries_saved, 1)
#define FIELDS_shv_filter(F) \
    F(uint32_t, ignores, 1) ID(F, skip) FLAG(F, skip_ghosts) F(uint32_t, layers, 1) \
    FLAG(F, skip_unentered)
#define FIELDS_shv_world_cast_result(F) F(shv_cast_result, cast, {SHV_STUCK}) ID(F, body)
#define FIELDS_shv_world_overlap_result(F) STATUS(F) F(size_t, count, 1)
#define FIELDS_shv_manifold_point(F) \
    POINT(F, point_a) POINT(F, point_b) NUMBER(F, depth) F(uint64_t, id, 1)
#define FIELDS_shv_manifold_result(F) \
    STATUS(F) F(int, count, 1) POINT(F, normal) F(TwoManifoldPoints, points, {{.id = 1}})
#define FIELDS_shv_world_hits_result(F) STATUS(F) F(size_t, count, 1)
#define FIELDS_shv_world_nearest_result(F) \
    STATUS(F) FLAG(F, found) ID(F, body) F(shv_distance_result, nearest, {SHV_STUCK})
#define FIELDS_shv_world_save_result(F) STATUS(F) F(size_t, size, 1)
#define FIELDS_shv_wish(F) \
    ID(F, body) POINT(F, by) NUMBER(F, fall) NUMBER(F, turn) F(const shv_shape *, shape, &a_shape) \
    ID(F, holds) FLAG(F, crushes) FLAG(F, no_slip) FLAG(F, stops_at_hit) FLAG(F, drops)
#define FIELDS_shv_event(F) \
    F(shv_event_kind, kind, SHV_EVENT_LEAVE) ID(F, a) ID(F, b) POINT(F, normal)
#define FIELDS_shv_outcome(F) \
    POINT(F, position) NUMBER(F, angle) FLAG(F, turned) FLAG(F, reshaped) FLAG(F, landed) \
    FLAG(F, bumped) POINT(F, carried)
#define FIELDS_shv_world_step_result(F) \
    STATUS(F) F(size_t, bad_wish, 1) F(const shv_outcome *, outcomes, &an_outcome) \
    F(const shv_event *, events, &an_event) F(size_t, event_count, 1) \
    F(const shv_moved *, moved, &a_moved) F(size_t, moved_count, 1) \
    F(const shv_contact *, contacts, &a_contact) F(size_t, contact_count, 1) \
    F(size_t, queries, 1) F(size_t, queries_saved, 1)
#define FIELDS_shv_footing(F) \
    STATUS(F) FLAG(F, floor) FLAG(F, wall) FLAG(F, ceiling) ID(F, body) POINT(F, normal) \
    POINT(F, wall_normal)
/* clang-format on */

static bool is_set(const unsigned char *bytes, size_t size) {
    while (size > 0 && bytes[size - 1] == 0) {
        size--;
    }
    return size > 0;
}

/* NOLINTBEGIN(bugprone-macro-parentheses,bugprone-sizeof-expression): they take any type. */
#define DECLARE(type, name, ...) type name;
#define SAMPLE(type, name, ...) __VA_ARGS__,

/* A field slipped into padding moves no offset, but it takes the sample of the one after it, so
 * that the last goes without. */
#define CHECK(type, name, ...)                                                                     \
    static_assert(offsetof(Current, name) == offsetof(Released, name), #name " has moved");        \
    static_assert(_Generic(&((Current *)NULL)->name, type *                                        \
                           : true, default                                                         \
                           : false),                                                               \
                  #name " has another type");                                                      \
    assert_true(is_set((const unsigned char *)&sample.name, sizeof(type)));

#define PIN(name, may_grow)                                                                        \
    do {                                                                                           \
        typedef name Current;                                                                      \
        typedef struct {                                                                           \
            FIELDS_##name(DECLARE)                                                                 \
        } Released;                                                                                \
        static const struct name sample = {FIELDS_##name(SAMPLE)};                                 \
        static_assert((may_grow) || sizeof(Current) == sizeof(Released), #name " has grown");      \
        FIELDS_##name(CHECK)                                                                       \
    } while (0)
/* NOLINTEND(bugprone-macro-parentheses,bugprone-sizeof-expression) */

static void structs_that_others_hold_before_more_fields_keep_their_size(void **state) {
    (void)state;
    PIN(shv_vec2, false);
    PIN(shv_rect, false);
    PIN(shv_pose, false);
    PIN(shv_body_id, false);
    PIN(shv_cast_result, false);
    PIN(shv_manifold_point, false);
}

static void so_does_a_shape_whose_union_may_gain_members(void **state) {
    (void)state;
    typedef struct {
        shv_shape_kind kind;
        double radius;
        TwoPoints as;
    } Released;
    static_assert(sizeof(shv_shape) == sizeof(Released), "shv_shape has grown");
    static_assert(offsetof(shv_shape, radius) == offsetof(Released, radius), "radius has moved");
    const size_t members[] = {offsetof(shv_shape, as.half_size), offsetof(shv_shape, as.ends),
                              offsetof(shv_shape, as.edges), offsetof(shv_shape, as.polygon),
                              offsetof(shv_shape, as.custom.support)};
    for (size_t i = 0; i < sizeof members / sizeof *members; i++) {
        assert_int_equal(members[i], offsetof(Released, as));
    }
    const shv_shape sample = {SHV_SHAPE_BOX, 1, {{2, 3}}};
    assert_int_equal(sample.kind, SHV_SHAPE_BOX);
    assert_near(sample.radius, 1);
    assert_point(sample.as.half_size, 2, 3);
}

static void the_structs_of_queries_grow_only_at_their_end(void **state) {
    (void)state;
    PIN(shv_allocator, true);
    PIN(shv_polygon_result, true);
    PIN(shv_step, true);
    PIN(shv_trace, true);
    PIN(shv_query_options, true);
    PIN(shv_effort, true);
    PIN(shv_overlap_result, true);
    PIN(shv_penetration_result, true);
    PIN(shv_distance_result, true);
    PIN(shv_rect_rect_result, true);
    PIN(shv_circle_circle_result, true);
    PIN(shv_circle_rect_result, true);
    PIN(shv_stick_circle_result, true);
    PIN(shv_sector_circle_result, true);
    PIN(shv_manifold_result, true);
}

static void so_do_those_of_the_world(void **state) {
    (void)state;
    PIN(shv_body, true);
    PIN(shv_move, true);
    PIN(shv_contact, true);
    PIN(shv_moved, true);
    PIN(shv_move_result, true);
    PIN(shv_filter, true);
    PIN(shv_world_cast_result, true);
    PIN(shv_world_overlap_result, true);
    PIN(shv_world_hits_result, true);
    PIN(shv_world_nearest_result, true);
    PIN(shv_world_save_result, true);
}

static void so_do_those_of_the_step(void **state) {
    (void)state;
    PIN(shv_wish, true);
    PIN(shv_event, true);
    PIN(shv_outcome, true);
    PIN(shv_world_step_result, true);
    PIN(shv_footing, true);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(structs_that_others_hold_before_more_fields_keep_their_size),
        cmocka_unit_test(so_does_a_shape_whose_union_may_gain_members),
        cmocka_unit_test(the_structs_of_queries_grow_only_at_their_end),
        cmocka_unit_test(so_do_those_of_the_world),
        cmocka_unit_test(so_do_those_of_the_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
