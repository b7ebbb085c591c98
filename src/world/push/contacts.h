/* Finds the overlaps that an island's present moves would make. */
#ifndef SHV_WORLD_PUSH_CONTACTS_H
#define SHV_WORLD_PUSH_CONTACTS_H

#include "world/push/constraints.h"

/* Constrains what overlaps, and follows the push into the bodies that join the island. It stops
 * early once there are over `enough` constraints. False if it found nothing new. */
bool shv_find_contacts(Island *island, Planes planes, int enough);

#endif
