/* A side view, played as a game would play it. Bodies are given and read in a frame of the play's
 * own, in which -y is up, so that one scene can be played at any angle and anywhere. */
#ifndef TESTS_PLAY_H
#define TESTS_PLAY_H

#include "step/bodies.h"
#include "world/pieces.h"

enum { MOST_PLAYED = 256 };

#define GRAVITY 0.5

typedef struct Played {
    shv_body_id id;
    shv_wish wish; /* in the play's frame. Its body and fall are filled in for it */
    double speed;  /* downward */
    shv_outcome outcome;
    bool falls;
} Played;

typedef struct Play {
    shv_world *world;
    shv_pose frame;
    double angle;
    bool in_floats; /* fixed bodies' places and angles are rounded to floats */
    Played bodies[MOST_PLAYED];
    int count;
    shv_shape polygons[MOST_PLAYED];
    int polygon_count;
    shv_wish wishes[MOST_PLAYED];
    size_t wish_count;
    shv_world_step_result last;
} Play;

Play *play_open(shv_vec2 origin, double angle);
void play_close(Play *play);

/* A pushable body gets the frame's up, unless it has one. Returns the body's index. */
int play_add(Play *play, shv_body body);

void play_retire(Play *play, int index);

/* The play frees it. */
shv_shape play_keep(Play *play, shv_shape polygon);

/* A wall of three corners. */
int play_add_wedge(Play *play, shv_vec2 a, shv_vec2 b, shv_vec2 c);

/* A row of square walls, 16 wide, whose top left corner is given. */
void play_add_tiles(Play *play, double left, double top, int count);

/* A square that stands on it is at y = 0. */
static inline int add_floor(Play *play) {
    return play_add(play, block(SHV_MODE_WALL, 0, 40, 4000, 40));
}

shv_vec2 play_turned(const Play *play, shv_vec2 vector);
shv_vec2 play_unturned(const Play *play, shv_vec2 vector);
shv_vec2 play_place(const Play *play, int index);
shv_footing play_footing(const Play *play, int index);

/* Lists the wishes, steps, and reads the outcomes. */
void play_step(Play *play);
void play_list_wishes(Play *play);
void play_read_outcomes(Play *play);

#endif
