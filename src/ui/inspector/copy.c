#include "ui/inspector/copy.h"

#include "base/array.h"
#include "base/vector.h"
#include "ui/platform/system.h"

#include <stdlib.h>

/* A file holds an angle, and a pose only an axis. This looks for an angle that gives the very same
 * axis, which one of the first two guesses nearly always does. */
static ShapeSpec spec_at(const ShapeSpec *spec, shv_pose pose, double likely_angle) {
    const double measured = vector_angle(pose.axis) * DEGREES_PER_RADIAN;
    const double angles[] = {likely_angle, round(measured), measured};
    ShapeSpec placed = *spec;
    placed.position = pose.position;
    for (size_t i = 0; i < COUNT_OF(angles); i++) {
        placed.angle = angles[i];
        if (vector_equal(shape_spec_pose(&placed).axis, pose.axis)) {
            break;
        }
    }
    return placed;
}

bool inspector_pair(const Inspector *inspector, ShapePair *pair) {
    const Subject shown = inspector_shown(inspector);
    if (!shown.spec_a) {
        return false;
    }
    const bool plays = inspector->screen.runs_game;
    const double angle_a =
        plays ? game_body(inspector->session->game, shown.a).angle : shown.spec_a->angle;
    const double angle_b =
        plays ? game_body(inspector->session->game, shown.b).angle : shown.spec_b->angle;
    *pair =
        (ShapePair){spec_at(shown.spec_a, shown.question.a.pose, angle_a),
                    spec_at(shown.spec_b, shown.question.b.pose, angle_b), shown.question.claim};
    return true;
}

void inspector_copy_pair(const Inspector *inspector) {
    ShapePair pair;
    char *line = inspector_pair(inspector, &pair) ? pair_text(&pair) : NULL;
    const bool copied = line && system_set_clipboard_text(line);
    free(line);
    context_say_text(inspector->context, copied ? TONE_GOOD : TONE_BAD,
                     copied ? TEXT_INSPECT_COPIED : TEXT_INSPECT_NOT_COPIED);
}
