/* What the moves of the last tick found, for the HUD, the inspector and `shove run`. */
#ifndef PLAY_TICK_REPORT_H
#define PLAY_TICK_REPORT_H

#include "play/game_types.h"

typedef struct ContactList {
    GameContact *items; /* from malloc */
    size_t count, capacity;
} ContactList;

typedef struct TickReport {
    ContactList contacts;
    shv_status status; /* the first that was not SHV_OK, unless the game itself failed */
    bool no_room;      /* a turn or a change of shape did not happen */
    size_t queries, queries_saved;
} TickReport;

/* False if memory runs out. */
bool contact_list_add(ContactList *list, const shv_contact *found);

void tick_report_clear(TickReport *report);

/* Adds a move's status and its counts of queries. */
void tick_report_add_move(TickReport *report, const shv_move_result *result);

/* The first `earlier` contacts are those of the tick's earlier moves. If the pair is among them,
 * only the deeper of its two contacts is kept. */
void tick_report_add_contact(TickReport *report, size_t earlier, const shv_contact *found);

#endif
