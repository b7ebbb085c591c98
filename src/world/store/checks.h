/* What a world accepts of a body, and the words in which it refuses. */
#ifndef SHV_WORLD_STORE_CHECKS_H
#define SHV_WORLD_STORE_CHECKS_H

#include "world/store/bodies.h"

/* All zero refuses nothing. */
typedef struct Refusal {
    shv_status status;
    const char *text; /* as shv_world_error gives it */
} Refusal;

static inline Refusal invalid(const char *text) { return (Refusal){SHV_INVALID_ARGUMENT, text}; }

static inline Refusal refusal_of(shv_status status) {
    return (Refusal){status, shv_status_text(status)};
}

/* All but its parent. */
Refusal shv_check_body(const shv_body *body);

/* `index` is the body's own, or NO_BODY for a new one. */
Refusal shv_check_parent(const Bodies *bodies, int index, shv_body_id parent);

/* Whether a body can slide and turn by so much, and take a shape unless that is NULL. */
Refusal shv_check_change(const Body *body, shv_vec2 by, double turn, const shv_shape *shape);

#endif
