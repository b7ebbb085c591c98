/* Cuts a slide or a turn into substeps that are short enough to push with. */
#ifndef SHV_WORLD_PUSH_PLAN_H
#define SHV_WORLD_PUSH_PLAN_H

#include "world/push/mover.h"
#include "world/seams/meeting.h"

/* A slide that needs more substeps than this takes longer ones, which casts keep safe. */
enum { MAX_SLIDE_SUBSTEPS = 256 };

/* A turn that needs more substeps than this is not made. */
enum { MAX_TURN_SUBSTEPS = 4096 };

/* A machine may have no width, so these go by the thinnest pushable body in its reach too. */
int shv_plan_slide(const Bodies *bodies, const Mover *mover);

/* 0 if the turn can push nothing, so that it may be as long as it likes. */
int shv_plan_turn(const Bodies *bodies, const Mover *mover, double degrees);

double shv_arc_length(double radius, double degrees);

/* The length of the arc along which the body's farthest point travels in a turn. */
double shv_turn_length(const Body *body, double degrees);

#endif
