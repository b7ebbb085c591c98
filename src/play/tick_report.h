/* What the moves of the last tick found, for the HUD, the inspector and `shove run`. */
#ifndef PLAY_TICK_REPORT_H
#define PLAY_TICK_REPORT_H

#include "play/game_types.h"

typedef struct ContactList {
    GameContact *items; /* from malloc */
    size_t count, capacity;
} ContactList;

typedef struct EventList {
    shv_event *items; /* from malloc */
    size_t count, capacity;
} EventList;

typedef struct TickReport {
    ContactList contacts;
    EventList events;
    shv_status status; /* the first that was not SHV_OK, unless the game itself failed */
    bool no_room;      /* a turn or a change of shape did not happen */
    size_t queries, queries_saved;
} TickReport;

GameContact contact_from(const shv_contact *found);

/* False if memory runs out. */
bool contact_list_add(ContactList *list, GameContact contact);

void tick_report_clear(TickReport *report);
void tick_report_free(TickReport *report);

/* Adds the status of a move or a step, and its counts of queries. */
void tick_report_add_work(TickReport *report, shv_status status, size_t queries, size_t saved);

void tick_report_add_event(TickReport *report, const shv_event *event);

/* The first `earlier` contacts are those of the tick's earlier moves. If the pair is among them,
 * only the deeper of its two contacts is kept. */
void tick_report_add_contact(TickReport *report, size_t earlier, const shv_contact *found);

#endif
