/* What a move has done so far: kept to tell the caller, or to undo it. */
#ifndef SHV_WORLD_STORE_REPORT_H
#define SHV_WORLD_STORE_REPORT_H

#include "shove/step.h"
#include "world/store/bodies.h"
#include "world/store/body_set.h"

/* The angle that a ghost had before its parent brought it along. */
typedef struct FormerAngle {
    int body;
    double angle;
} FormerAngle;

typedef struct Report {
    ARRAY(shv_moved) moved; /* a body appears once for each substep, until the report is closed */
    ARRAY(shv_contact) contacts;
    ARRAY(shv_event) events;
    ARRAY(FormerAngle) former_angles;
    bool wants_hits;
    Ints overlapped; /* by the body whose ghosts are being reported */
    /* Room for chaining and closing it. Each holds an index plus 1, so that 0 is none. */
    Ints latest_of_body; /* the body's move, or the latest contact filed under it */
    Ints earlier;        /* by contact or event: the one filed before it under the same body */
    Ints later_moves;    /* by move: the same body's next */
} Report;

/* A moment to which a move can go back. */
typedef struct ReportMark {
    int moved, contacts, events;
} ReportMark;

bool shv_report_open(Report *report, Memory *memory, const Bodies *bodies, bool wants_hits);

/* Moves the body and records it. Does nothing if memory runs out. */
void shv_report_move(Report *report, Memory *memory, Bodies *bodies, int index, shv_vec2 by);

/* Records that a ghost is about to be put there, and perhaps turned. False if memory runs out. */
bool shv_report_placing(Report *report, Memory *memory, const Bodies *bodies, int index,
                        shv_vec2 to);

/* Gives those ghosts their former angles again. */
void shv_report_turn_back(Report *report, Bodies *bodies);

/* As shv_report_move, for the body and its partner. */
static inline void shv_report_move_pair(Report *report, Memory *memory, Bodies *bodies, int index,
                                        shv_vec2 by) {
    shv_report_move(report, memory, bodies, index, by);
    if (partner_of(bodies, index) != index) {
        shv_report_move(report, memory, bodies, partner_of(bodies, index), by);
    }
}

void shv_report_contact(Report *report, Memory *memory, const shv_contact *contact);

static inline void shv_report_event(Report *report, Memory *memory, const shv_event *event) {
    if (ARRAY_RESERVE(memory, report->earlier, report->events.count + 1)) {
        (void)ARRAY_PUSH(memory, report->events, *event);
    }
}

/* Where two bodies touch, and the normal from the first toward the second. */
typedef struct Touching {
    shv_vec2 normal, point;
} Touching;

/* Reports that one of two bodies pressed on the other. */
static inline void shv_report_hit(Report *report, Memory *memory, const Bodies *bodies, int a,
                                  int b, Touching touching, bool a_presses) {
    const shv_vec2 normal = touching.normal;
    ASSUME(a != b && fabs(vec_length(normal) - 1) < TIE_ANGLE);
    const shv_event hit = {SHV_EVENT_HIT, bodies_id(bodies, a_presses ? b : a),
                           bodies_id(bodies, a_presses ? a : b),
                           vec_without_negative_zero(a_presses ? vec_neg(normal) : normal),
                           vec_without_negative_zero(touching.point)};
    shv_report_event(report, memory, &hit);
}

static inline ReportMark report_mark(const Report *report) {
    return (ReportMark){report->moved.count, report->contacts.count, report->events.count};
}

void shv_report_undo(Report *report, Bodies *bodies, ReportMark mark);

/* Takes back the moves that some bodies made before a mark. The caller has put them back. */
void shv_report_retract_moves(Report *report, ReportMark mark, const BodySet *set);

/* Takes back a body's hits and contacts, if they were all with one other and in no crowd. */
void shv_report_retract_lone_hit(Report *report, int index);

/* Links each body's moves, for the two functions below. Unchain them before the report is closed.
 */
bool shv_report_chain(Report *report, Memory *memory);
void shv_report_unchain(Report *report);

/* Both give NULL if there is none. */
static inline const shv_moved *first_move(const Report *report, int index) {
    const int place = report->latest_of_body.items[index];
    return place > 0 ? &report->moved.items[place - 1] : NULL;
}

static inline const shv_moved *next_move(const Report *report, const shv_moved *move) {
    const int place = report->later_moves.items[move - report->moved.items];
    return place > 0 ? &report->moved.items[place - 1] : NULL;
}

/* Leaves each body and each pair once. */
void shv_report_close(Report *report, const Bodies *bodies);

#endif
