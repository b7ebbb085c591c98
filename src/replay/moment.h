/* A recorded world at the end of one step, and what happened in that step.
 *
 * Time here is a place in the file: that of the chunk in which something happened. A step of the
 * replay may hold several calls, each of which is a chunk. */
#ifndef REPLAY_MOMENT_H
#define REPLAY_MOMENT_H

#include "replay/source.h"

/* A shape with no pointer. shapes.h builds it. */
typedef struct RecordedShape {
    shv_shape plain;
    uint64_t outline;
} RecordedShape;

typedef enum WishKind { WISH_NONE, WISH_OF_STEPS, WISH_OF_MOVE } WishKind;

typedef struct ReplayWish {
    RecordedWish asked;
    RecordedShape shape; /* with WISH_SHAPE */
    WishKind kind;
    uint64_t call; /* in which it was recorded */
} ReplayWish;

typedef struct ReplayBody {
    shv_body fields; /* its shape has no pointer */
    uint64_t outline;
    double reach; /* from its position, once it has been measured; or else negative */
    uint32_t generation;
    uint8_t marks;             /* SAVED_STUCK or SAVED_CRUSHED */
    bool is_unkept, is_listed; /* it is in the moment's list of that name */
    ReplayWish wish;
    shv_vec2 made; /* its move in the call `made_in`: that of its wish, if it has one */
    uint64_t made_in;
    uint64_t moved_in; /* or was added, or put somewhere */
    uint64_t born_in;
    uint64_t set_in; /* the game changed more than its tag, other than by a call */
} ReplayBody;

/* One that a later wish of the same body replaced within the step. */
typedef struct EarlierWish {
    shv_body_id body;
    ReplayWish wish;
    shv_vec2 made;
} EarlierWish;

typedef struct Indices {
    uint32_t *items;
    size_t count;
} Indices;

typedef struct CallContact {
    shv_contact found;
    uint64_t call;
} CallContact;

/* Bytes of the chunk that was last applied. */
typedef struct RecordBytes {
    const uint8_t *bytes; /* NULL if it had none such */
    size_t size;
} RecordBytes;

/* What the calls of a step reported. A load, or a second step, starts it anew. */
typedef struct StepReport {
    uint64_t began;     /* the first chunk of the step */
    uint64_t since;     /* the first that this report holds */
    uint64_t step_call; /* 0 unless a step was made */
    uint64_t last_move; /* likewise */
    bool has_load, is_cut_short, has_stuck;
    unsigned event_kinds; /* a bit for each */
    shv_status refusal;
    shv_body_id refused;
    char error[UINT8_MAX + 1];
} StepReport;

/* All zero is the moment before a recording starts. */
typedef struct Moment {
    ReplayBody *bodies; /* by index */
    size_t body_count, body_capacity;
    StepReport report;
    shv_event *events;
    size_t event_count, event_capacity;
    CallContact *contacts;
    size_t contact_count, contact_capacity;
    EarlierWish *earlier;
    size_t earlier_count, earlier_capacity;
    RecordBytes suspects, carryover;
    Indices unkept; /* the bodies that have changed since the last checkpoint */
    Indices listed; /* all that have a wish or have moved in the step, and perhaps others */
    Indices found;  /* room for a search's answer */
} Moment;

void moment_free(Moment *moment);

void moment_begin_step(Moment *moment, uint64_t place);
void moment_restart_report(Moment *moment, uint64_t place);

/* A slot that is about to change. */
ReplayBody *moment_touch(Moment *moment, uint32_t index);

/* Makes the moment have so many slots, which the caller must fill and then list. */
bool moment_resize(Moment *moment, size_t count);
void moment_list_wishers(Moment *moment);

static inline bool replay_body_lives(const ReplayBody *body) { return body->generation % 2 == 1; }

static inline bool body_is_fixed(const ReplayBody *body) {
    return body->fields.mode == SHV_MODE_SOLID || body->fields.mode == SHV_MODE_WALL;
}

static inline uint32_t body_layers(const ReplayBody *body) {
    return body->fields.layers ? body->fields.layers : 1;
}

/* NULL unless a body lives there. */
const ReplayBody *moment_body(const Moment *moment, uint32_t index);
/* NULL unless that very body lives. */
const ReplayBody *moment_find(const Moment *moment, shv_body_id id);
shv_pose replay_body_pose(const ReplayBody *body);

/* The call in which a body had a wish in this step, or 0 if it had none. */
uint64_t moment_wish_call(const Moment *moment, const ReplayBody *body);

/* How far a body went in a call. */
shv_vec2 replay_body_made(const ReplayBody *body, uint64_t call);

/* The bodies that had a wish or moved in this step, by rising index. Lasts until it changes. */
Indices moment_active_bodies(Moment *moment);

#endif
