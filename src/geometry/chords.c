#include "geometry/chords.h"

#include "geometry/rect.h"

void shv_chords_go_round(Chords *chords) {
    shv_vec2 direction = {1, 0};
    for (chords->ahead_count = 0; chords->ahead_count < 4; chords->ahead_count++) {
        chords->ahead[chords->ahead_count] =
            shv_shape_support(chords->shape, chords->pose, direction);
        direction = vec_neg(vec_perp(direction));
    }
    chords->to = chords->ahead[0];
}

void shv_chords_go_along(Chords *chords, shv_vec2 from, shv_vec2 to) {
    chords->to = from;
    chords->ahead[0] = to;
    chords->ahead_count = 1;
}

/* Splits the way to the next point, if the outline bulges beyond it. */
static bool split_chord(Chords *chords, shv_vec2 to) {
    const shv_vec2 normal = vec_unit(vec_perp(vec_sub(chords->from, to)));
    const shv_vec2 farthest = shv_shape_support(chords->shape, chords->pose, normal);
    const double bulge = vec_dot(normal, vec_sub(farthest, to));
    const shv_rect bounds = rect_including((shv_rect){to, to}, chords->from);
    const bool splits = bulge > greater(chords->tolerance, rounding_of(rect_magnitude(bounds))) &&
                        chords->ahead_count < MOST_CHORDS_AHEAD &&
                        rect_meets(chords->view, rect_grown(bounds, bulge));
    if (splits) {
        chords->ahead[chords->ahead_count++] = farthest;
    }
    return splits;
}

bool shv_chords_next(Chords *chords) {
    chords->from = chords->to;
    while (chords->ahead_count > 0) {
        const shv_vec2 to = chords->ahead[chords->ahead_count - 1];
        if (vec_span(vec_sub(to, chords->from)) <= SMALLEST_LENGTH) {
            chords->ahead_count--;
        } else if (!split_chord(chords, to)) {
            chords->ahead_count--;
            chords->to = to;
            return true;
        }
    }
    return false;
}
