/* What a move has done so far: kept to tell the caller, or to undo it. */
#ifndef SHV_WORLD_REPORT_H
#define SHV_WORLD_REPORT_H

#include "world/bodies.h"

typedef struct Report {
    ARRAY(shv_moved) moved; /* a body appears once for each substep, until the report is closed */
    ARRAY(shv_contact) contacts;
    /* Room for closing it. Each holds an index plus 1, so that 0 is none. */
    Ints latest_of_body;   /* the body's move, or the latest contact filed under it */
    Ints earlier_contacts; /* by contact: the one filed before it under the same body */
} Report;

/* A moment to which a move can go back. */
typedef struct ReportMark {
    int moved, contacts;
} ReportMark;

void shv_report_free(Report *report, Memory *memory);
bool shv_report_open(Report *report, Memory *memory, const Bodies *bodies);

/* Moves the body and records it. Does nothing if memory runs out. */
void shv_report_move(Report *report, Memory *memory, Bodies *bodies, int index, shv_vec2 by);

void shv_report_contact(Report *report, Memory *memory, const shv_contact *contact);

static inline ReportMark report_mark(const Report *report) {
    return (ReportMark){report->moved.count, report->contacts.count};
}

void shv_report_undo(Report *report, Bodies *bodies, ReportMark mark);

/* Leaves each body and each pair once. */
void shv_report_close(Report *report, const Bodies *bodies);

#endif
