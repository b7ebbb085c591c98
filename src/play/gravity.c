#include "play/gravity.h"

#include "base/limits.h"
#include "base/vector.h"

/* In sizes of the player, below the lowest thing in the scene. */
static const double ABYSS_DEPTH = 20;

/* How much lower than at the start an object can reach by spinning. */
static double reach_of_spin(const SceneObject *object) {
    const shv_rect own = shv_shape_bounds(&object->spec.shape, shv_pose_at(0, 0, 0));
    const shv_vec2 corner = {fmax(-own.min.x, own.max.x), fmax(-own.min.y, own.max.y)};
    const double below_origin = shape_spec_bounds(&object->spec).max.y - object->spec.position.y;
    return vector_length(corner) - below_origin;
}

Gravity gravity_of(const Scene *scene, double player_size) {
    double reach = 0;
    for (size_t i = 0; i < scene->object_count; i++) {
        if (scene->objects[i].motion.spin != 0) {
            reach = fmax(reach, reach_of_spin(&scene->objects[i]));
        }
    }
    return (Gravity){.pull = scene->side.gravity / (TICKS_PER_SECOND * TICKS_PER_SECOND),
                     .abyss = scene_bounds(scene).max.y + reach + ABYSS_DEPTH * player_size};
}

/* By the mean speed of the tick, which keeps a body on its true parabola. */
double gravity_fall(const Gravity *gravity, double speed) { return speed + gravity->pull / 2; }

double gravity_speed_after(const Gravity *gravity, double speed, const shv_outcome *outcome) {
    return outcome->landed || outcome->bumped ? 0 : speed + gravity->pull;
}

static double speed_to_rise(const Gravity *gravity, double height, double ticks) {
    return height / ticks + gravity->pull * ticks / 2;
}

/* The top of the parabola mostly lies between two ticks. This aims for the height at one of them,
 * so that a jump gets onto a ledge of its own height. */
double gravity_launch(const Gravity *gravity, double height) {
    const double ticks = clamp(floor(sqrt(2 * height / gravity->pull)), 1, LIMIT_TICKS);
    return -fmin(speed_to_rise(gravity, height, ticks), speed_to_rise(gravity, height, ticks + 1));
}

void gravity_retire_fallen(const Gravity *gravity, Bodies *bodies) {
    for (size_t i = 0; i < bodies->moved_this_tick.count; i++) {
        const size_t index = bodies->moved_this_tick.items[i].body;
        const Body *body = &bodies->items[index];
        if (body_falls(body) && body_centroid(body).y > gravity->abyss) {
            bodies_retire(bodies, index, FATE_FALLEN);
        }
    }
}
