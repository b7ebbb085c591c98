#include "step/scene.h"

#include "shove/shove.h"
#include "world/stage.h"

typedef struct Census {
    shv_body_id ids[STAGE_CAPACITY];
    shv_body bodies[STAGE_CAPACITY];
    shv_rect bounds[STAGE_CAPACITY];
    int count;
} Census;

int open_world(void **state) {
    *state = shv_world_create(NULL);
    return *state ? 0 : -1;
}

int close_world(void **state) {
    shv_world_destroy(*state);
    return 0;
}

shv_body crate(double x, double y, double weight, int rank) {
    shv_body body = square(SHV_MODE_PUSHABLE, x, y);
    body.weight = weight;
    body.rank = rank;
    return body;
}

shv_body_id add_room(shv_world *world, double half_width, double half_height) {
    add(world, thin_wall(-half_width, -half_height, half_width, -half_height));
    add(world, thin_wall(-half_width, half_height, half_width, half_height));
    add(world, thin_wall(-half_width, -half_height, -half_width, half_height));
    return add(world, thin_wall(half_width, -half_height, half_width, half_height));
}

static bool is_excused(shv_body_id a, shv_body_id b, const shv_world_step_result *result,
                       const shv_wish *wishes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (same_id(wishes[i].body, a) && same_id(wishes[i].holds, b)) {
            return true;
        }
    }
    return count_events(result, SHV_EVENT_CRUSHED, a, b) > 0;
}

static bool may_collide(const Census *census, int i, int j) {
    const shv_mode a = census->bodies[i].mode;
    const shv_mode b = census->bodies[j].mode;
    const shv_rect p = census->bounds[i];
    const shv_rect q = census->bounds[j];
    return p.min.x < q.max.x && q.min.x < p.max.x && p.min.y < q.max.y && q.min.y < p.max.y &&
           !census->bodies[i].one_way && !census->bodies[j].one_way && a != SHV_MODE_GHOST &&
           b != SHV_MODE_GHOST && (a == SHV_MODE_PUSHABLE || b == SHV_MODE_PUSHABLE);
}

static double deepest_unexcused(const shv_world *world, const shv_world_step_result *result,
                                const shv_wish *wishes, size_t count) {
    static Census census;
    census.count = 0;
    for (shv_body_id id = {0}; shv_world_next_body(world, &id); census.count++) {
        assert_true(census.count < STAGE_CAPACITY);
        const shv_body body = body_of(world, id);
        census.ids[census.count] = id;
        census.bodies[census.count] = body;
        census.bounds[census.count] = shv_shape_bounds(&body.shape, pose_of_body(&body));
    }
    double depth = 0;
    for (int i = 0; i < census.count; i++) {
        for (int j = 0; j < i; j++) {
            const double here =
                may_collide(&census, i, j) ? -bodies_gap(&census.bodies[i], &census.bodies[j]) : 0;
            if (here > depth && !is_excused(census.ids[i], census.ids[j], result, wishes, count) &&
                !is_excused(census.ids[j], census.ids[i], result, wishes, count)) {
                depth = here;
            }
        }
    }
    return depth;
}

double deepest_overlap(const shv_world *world) {
    return deepest_unexcused(world, &(shv_world_step_result){0}, NULL, 0);
}

shv_world_step_result step_cleanly(shv_world *world, const shv_wish *wishes, size_t count) {
    const shv_world_step_result result = shv_world_step(world, wishes, count);
    assert_int_equal(result.status, SHV_OK);
    assert_int_equal(result.bad_wish, count);
    for (size_t i = 0; i < count; i++) {
        const shv_body body = body_of(world, wishes[i].body);
        assert_vector(result.outcomes[i].position, body.position.x, body.position.y, 0);
        assert_true(result.outcomes[i].angle == body.angle);
    }
    const double depth = deepest_unexcused(world, &result, wishes, count);
    if (depth > MOST_OVERLAP) {
        fail_msg("The step left an overlap of %g", depth);
    }
    return result;
}

shv_world_step_result step_idly(shv_world *world) { return step_cleanly(world, NULL, 0); }

double longest_move(const shv_world_step_result *result) {
    double longest = 0;
    for (size_t i = 0; i < result->moved_count; i++) {
        const shv_moved *moved = &result->moved[i];
        longest = fmax(longest, hypot(moved->to.x - moved->from.x, moved->to.y - moved->from.y));
    }
    return longest;
}

int count_kind(const shv_world_step_result *result, shv_event_kind kind) {
    int count = 0;
    for (size_t i = 0; i < result->event_count; i++) {
        count += result->events[i].kind == kind;
    }
    return count;
}

int count_events(const shv_world_step_result *result, shv_event_kind kind, shv_body_id a,
                 shv_body_id b) {
    int count = 0;
    for (size_t i = 0; i < result->event_count; i++) {
        const shv_event *event = &result->events[i];
        count += event->kind == kind && same_id(event->a, a) && same_id(event->b, b);
    }
    return count;
}

shv_vec2 hit_normal(const shv_world_step_result *result, shv_body_id a, shv_body_id b) {
    assert_int_equal(
        count_events(result, SHV_EVENT_HIT, a, b) + count_events(result, SHV_EVENT_HIT, b, a), 1);
    shv_vec2 normal = {0};
    for (size_t i = 0; i < result->event_count; i++) {
        const shv_event *event = &result->events[i];
        if (event->kind == SHV_EVENT_HIT && same_id(event->a, a) && same_id(event->b, b)) {
            normal = event->normal;
        } else if (event->kind == SHV_EVENT_HIT && same_id(event->a, b) && same_id(event->b, a)) {
            normal = (shv_vec2){-event->normal.x, -event->normal.y};
        }
    }
    return normal;
}
