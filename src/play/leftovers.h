/* Finds the overlaps that pushing has left, as naive pushing does. */
#ifndef PLAY_LEFTOVERS_H
#define PLAY_LEFTOVERS_H

#include "play/simulation.h"

/* Replaces the list with the overlaps of those among `candidates` that can move. */
void leftovers_find(ContactList *list, Simulation *simulation, const size_t *candidates,
                    size_t count);

#endif
