/* How an object moves by itself, and what it does to others.  */
#ifndef SCENE_MOTION_H
#define SCENE_MOTION_H

#include "base/json_read.h"

enum { MOTION_DEFAULT_SPEED = 120 };

#define MOTION_KEYS "path", "loop", "chases", "speed", "spin", "crushes", "belt", "one_way"

/* All zero is an object that stands still. */
typedef struct Motion {
    shv_vec2 *path; /* from malloc, or NULL */
    size_t path_count;
    double own_speed; /* read it through motion_speed */
    double spin;      /* degrees a second */
    shv_vec2 belt;    /* units a second */
    bool has_own_speed;
    bool stops_at_end; /* the opposite of `loop` */
    bool chases, crushes, one_way;
} Motion;

/* In units a second. */
double motion_speed(const Motion *motion);

/* Whether it has a path, chases or spins. */
bool motion_moves(const Motion *motion);

bool motion_has_belt(const Motion *motion);

/* Whether a file need say nothing of it. */
bool motion_is_default(const Motion *motion);

/* `to` is overwritten, not freed. False if memory runs out, which leaves nothing to free. */
bool motion_copy(Motion *to, const Motion *from);
void motion_free(Motion *motion);

/* Reads the members of an object into a motion of all zero. Free it even after a failure. */
bool motion_read(const Node *object, Motion *motion);

/* Checks the limits. `place` names the object. */
bool motion_check(const Motion *motion, const char *place, Problem *problem);

/* Writes each member that is not the default, with a comma before it. */
void motion_write(const Motion *motion, FILE *out);

#endif
