/* Fixed bodies may overlap each other, as a sliding door does the wall that it slides into. */
#ifndef SHV_WORLD_PUSH_POCKET_H
#define SHV_WORLD_PUSH_POCKET_H

#include "world/sweep/measure.h"

/* The fixed bodies that a moving wall passes through: those that it overlaps before it moves, and
 * the walls that are joined to those. A crusher's pocket holds its victims. */
typedef struct Pocket {
    Ints bodies;
    Ints holds; /* by body: 1 or 0 */
} Pocket;

void shv_pocket_empty(Pocket *pocket);
void shv_pocket_add(Pocket *pocket, Memory *memory, int body);

/* Finds a body's pocket, as far as it lies within an area. Only a wall can have one. */
void shv_pocket_find(Pocket *pocket, const Bodies *bodies, Memory *memory, int index,
                     shv_rect area);

static inline bool pocket_holds(const Pocket *pocket, int body) {
    return body < pocket->holds.count && pocket->holds.items[body];
}

#endif
