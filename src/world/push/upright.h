/* The constraints that a push adds for upright bodies: none is pushed up a wall or over a pit. */
#ifndef SHV_WORLD_PUSH_UPRIGHT_H
#define SHV_WORLD_PUSH_UPRIGHT_H

#include "world/push/island.h"

/* Constrains each body that the present moves would do that to. False if there is none. */
bool shv_constrain_upright(Island *island);

#endif
