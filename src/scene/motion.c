#include "scene/motion.h"

#include "base/json_write.h"
#include "base/limits.h"

#include <stdlib.h>
#include <string.h>

double motion_speed(const Motion *motion) {
    return motion->has_own_speed ? motion->own_speed : MOTION_DEFAULT_SPEED;
}

bool motion_moves(const Motion *motion) {
    return motion->path_count > 0 || motion->chases || motion->spin != 0;
}

bool motion_has_belt(const Motion *motion) { return motion->belt.x != 0 || motion->belt.y != 0; }

bool motion_is_default(const Motion *motion) {
    return !motion_moves(motion) && !motion->stops_at_end &&
           motion_speed(motion) == MOTION_DEFAULT_SPEED && !motion->crushes && !motion->one_way &&
           !motion_has_belt(motion);
}

bool motion_copy(Motion *to, const Motion *from) {
    const size_t bytes = from->path_count * sizeof *from->path;
    *to = *from;
    to->path = bytes > 0 ? malloc(bytes) : NULL;
    if (to->path) {
        memcpy(to->path, from->path, bytes);
    }
    return to->path || bytes == 0;
}

void motion_free(Motion *motion) {
    free(motion->path);
    *motion = (Motion){0};
}

static bool read_path(const Node *list, Motion *motion) {
    if (!node_require(list, JSON_ARRAY, TEXT_A_POSITION_LIST)) {
        return false;
    }
    const size_t count = json_array_size(list->json);
    motion->path = calloc(count + 1, sizeof *motion->path);
    if (!motion->path) {
        return problem_out_of_memory(list->problem);
    }
    bool good = true;
    while (good && motion->path_count < count) {
        const Node item = node_item(list, motion->path_count);
        good = node_vector(&item, &motion->path[motion->path_count++]);
    }
    return good;
}

static bool read_switch(const Node *object, const char *key, bool *on) {
    const Node node = node_member(object, key);
    return !node.json || node_boolean(&node, on);
}

bool motion_read(const Node *object, Motion *motion) {
    const Node path = node_member(object, "path");
    const Node speed = node_member(object, "speed");
    const Node spin = node_member(object, "spin");
    const Node belt = node_member(object, "belt");
    bool loops = true;
    const bool good = (!path.json || read_path(&path, motion)) &&
                      read_switch(object, "loop", &loops) &&
                      read_switch(object, "chases", &motion->chases) &&
                      (!speed.json || node_number(&speed, &motion->own_speed)) &&
                      (!spin.json || node_number(&spin, &motion->spin)) &&
                      read_switch(object, "crushes", &motion->crushes) &&
                      read_switch(object, "one_way", &motion->one_way) &&
                      (!belt.json || node_vector(&belt, &motion->belt));
    motion->has_own_speed = speed.json != NULL;
    motion->stops_at_end = !loops;
    return good;
}

static bool check_range(double value, double low, double high, const char *object,
                        const char *field, Problem *problem) {
    /* Naming the place is slow, and a scene may have very many objects. */
    return (value >= low && value <= high) ||
           problem_check_range(problem, text_printf("%s.%s", object, field).chars, value, low,
                               high);
}

static bool check_vector(shv_vec2 vector, double limit, const char *object, const char *field,
                         Problem *problem) {
    return check_range(vector.x, -limit, limit, object, field, problem) &&
           check_range(vector.y, -limit, limit, object, field, problem);
}

static bool check_path(const Motion *motion, const char *object, Problem *problem) {
    if (motion->path_count > LIMIT_PATH_POINTS) {
        return problem_fail(problem, text_printf("%s.path", object).chars,
                            WORDS(TEXT_BAD_PATH_LENGTH,
                                  number_text((double)motion->path_count).chars,
                                  number_text(LIMIT_PATH_POINTS).chars));
    }
    bool good = true;
    for (size_t i = 0; good && i < motion->path_count; i++) {
        char field[32];
        snprintf(field, sizeof field, "path[%zu]", i);
        good = check_vector(motion->path[i], LIMIT_SCENE_COORDINATE, object, field, problem);
    }
    return good;
}

bool motion_check(const Motion *motion, const char *place, Problem *problem) {
    if (motion->chases && motion->path_count > 0) {
        return problem_fail(problem, place, words_of(TEXT_BAD_PATH_AND_CHASE));
    }
    return check_path(motion, place, problem) &&
           check_range(motion_speed(motion), 0, LIMIT_SPEED, place, "speed", problem) &&
           check_range(motion->spin, -LIMIT_SPIN, LIMIT_SPIN, place, "spin", problem) &&
           check_vector(motion->belt, LIMIT_SPEED, place, "belt", problem);
}

void motion_write(const Motion *motion, FILE *out) {
    for (size_t i = 0; i < motion->path_count; i++) {
        fputs(i ? ", " : ", \"path\": [", out);
        json_write_vector(out, motion->path[i]);
        fputs(i + 1 < motion->path_count ? "" : "]", out);
    }
    fputs(motion->stops_at_end ? ", \"loop\": false" : "", out);
    fputs(motion->chases ? ", \"chases\": true" : "", out);
    json_write_unless(out, "speed", motion_speed(motion), MOTION_DEFAULT_SPEED);
    json_write_unless(out, "spin", motion->spin, 0);
    fputs(motion->crushes ? ", \"crushes\": true" : "", out);
    fputs(motion->one_way ? ", \"one_way\": true" : "", out);
    if (motion_has_belt(motion)) {
        fputs(", \"belt\": ", out);
        json_write_vector(out, motion->belt);
    }
}
