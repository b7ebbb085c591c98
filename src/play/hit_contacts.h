/* Contacts made from hit events. For a crowd or a landing the step reports which bodies pressed one
 * another, but no query. */
#ifndef PLAY_HIT_CONTACTS_H
#define PLAY_HIT_CONTACTS_H

#include "play/gravity.h"

/* After a step, adds a rough contact to the report for each such hit. */
void hit_contacts_add(Bodies *bodies, const Gravity *gravity);

/* Gives a rough contact its parts, its true point and its effort, by GJK and EPA. */
GameContact hit_contact_measure(const Bodies *bodies, const GameContact *rough);

#endif
