/* What the player asks for in one tick. */
#ifndef PLAY_INPUT_H
#define PLAY_INPUT_H

#include "scene/keys.h"
#include "shove/base.h"

typedef struct Input {
    shv_vec2 steer; /* a share of full speed, as a stick gives; one longer than 1 counts as 1 */
    int turn;       /* -1 (Q), 0 or 1 (E) */
    bool rewind;    /* go back a tick instead */
} Input;

Input input_from_keys(KeySet held);

#endif
