/* Slides a body in straight lines on trial, to find what it would meet. That pushes nothing, and
 * the body itself stays where it is. */
#ifndef SHV_WORLD_SWEEP_SWEEP_H
#define SHV_WORLD_SWEEP_SWEEP_H

#include "world/store/body_set.h"
#include "world/sweep/impact.h"

/* A piece that a sweep would enter. */
typedef struct Hit {
    double time;     /* as a share of the travel */
    shv_vec2 normal; /* of the whole surface there, toward the body */
    shv_vec2 at;     /* how far the body has got by then, from where it stands */
    int body, piece;
    int own_body, own_piece;
    bool is_ledge; /* as shv_mark_ledges finds */
} Hit;

/* Some hits in a SweepRoom. They last until the room gets another sweeper. */
typedef struct Hits {
    Hit *items;
    int count;
} Hits;

/* What a sweep would enter first. */
typedef struct Impact {
    const Hit *squarest; /* the one that is met most squarely; NULL if the way is free */
    Hits all;
} Impact;

typedef ARRAY(Hit) HitLog;

static inline Hits hits_since(const HitLog *log, int first) {
    return log->count > first ? (Hits){log->items + first, log->count - first} : (Hits){0};
}

/* Room for one sweeper at a time. */
typedef struct SweepRoom {
    Ints nearby;
    HitLog of_sweeps, of_drops;
} SweepRoom;

/* A body, together with any that it holds. */
typedef struct Sweeper {
    const Bodies *bodies;
    Work *work;
    SweepRoom *room;
    const Body *body;
    int index;
    shv_vec2 at; /* how far it has got from where it stands */
    shv_rect bounds;
    shv_rect searched; /* `nearby` holds all that it can meet in this area */
    double tolerance;
    double probe;          /* a short way, that is still well clear of the tolerance */
    double highest_lip;    /* a one-way body that stands no prouder of its floor is solid to it */
    const BodySet *passed; /* the leaders of bodies that it takes no notice of, or NULL */
    bool passes_pushed;    /* it takes no notice of what it could push, at the next rank */
    int rank;
} Sweeper;

/* `reach` is a guess at how far it will go. */
Sweeper shv_sweeper(const Bodies *bodies, Work *work, SweepRoom *room, int index, double reach);

/* Finds what a slide from `at` would enter first, and not just touch or run along. */
Impact shv_sweep(Sweeper *sweeper, shv_vec2 travel);

/* Slides `at` as far as the way is free. Returns what stopped it. */
Impact shv_advance(Sweeper *sweeper, shv_vec2 travel);

/* Where rounding has left a hit's piece a little proud of its surface, raises `at` over it. False
 * if something is in the way of that. `heading` is a unit vector along which it was met. */
bool shv_clear_lip(Sweeper *sweeper, Hit hit, shv_vec2 heading);

Touching shv_hit_touching(const Bodies *bodies, const Hit *hit);

/* The line between the two pieces of a hit, with the body moved on from `at` by so much. */
Gap shv_hit_gap(const Sweeper *sweeper, const Hit *hit, shv_vec2 move);

/* How high a step between a body and the next still counts as flush. */
static inline double sweeper_flush(const Sweeper *sweeper, int body) {
    return flush_against(bodies_at(sweeper->bodies, body), rect_extent(sweeper->body->extent),
                         sweeper->tolerance);
}

static inline PlacedPart piece_met(const Sweeper *sweeper, const Hit *hit) {
    return piece_after(bodies_at(sweeper->bodies, hit->body), hit->piece, (shv_vec2){0, 0});
}

static inline PlacedPart own_piece(const Sweeper *sweeper, const Hit *hit) {
    return piece_after(bodies_at(sweeper->bodies, hit->own_body), hit->own_piece, sweeper->at);
}

#endif
