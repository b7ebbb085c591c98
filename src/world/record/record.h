/* How the world's calls reach its recording. Each does nothing unless there is one. */
#ifndef SHV_WORLD_RECORD_RECORD_H
#define SHV_WORLD_RECORD_RECORD_H

#include "shove/step.h"

/* Before a step or a move, so that the game's changes are told apart from that call's. */
void shv_record_before_call(shv_world *world);

void shv_record_step(shv_world *world, const shv_wish *wishes, size_t count,
                     const shv_world_step_result *result);
void shv_record_move(shv_world *world, shv_body_id id, const shv_move *move,
                     const shv_move_result *result);
void shv_record_load(shv_world *world);

#endif
