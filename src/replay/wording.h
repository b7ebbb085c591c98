/* A recording's bodies, numbers and reasons, in words. */
#ifndef REPLAY_WORDING_H
#define REPLAY_WORDING_H

#include "base/json_write.h"
#include "replay/moment.h"
#include "replay/reason.h"

/* To a few digits, in any units. */
NumberText wording_number(double value);
/* A part that is only the rounding of the other is shown as 0. */
Text wording_vector(shv_vec2 vector);

/* Such as "wall 17". A body that is not there is "body 17". */
Text wording_name(const Moment *moment, Language language, uint32_t index);

/* The same for one that may have been removed, and its index given to another. */
Text wording_name_of(const Moment *moment, Language language, shv_body_id id);

/* The same for a body in a chain, which is a crate if it wished to go nowhere. */
Text wording_link(const Moment *moment, Language language, uint32_t index);

Text wording_reason(const Moment *moment, Language language, const Reasons *reasons, size_t place);

#endif
