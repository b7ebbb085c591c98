#include "ui/replay/model.h"

#include "play/game_types.h"
#include "replay/wording.h"

/* A long frame skips no more steps than this, at the usual speed. */
enum { MOST_STEPS_A_FRAME = 8 };

const ReplayBody *viewer_chosen(const Viewer *viewer) {
    return moment_find(&viewer->replay->moment, viewer->chosen);
}

static const RecordedPair *pair_with(const RecordedPairs *pairs, uint32_t other) {
    for (size_t i = 0; i < pairs->count; i++) {
        if (pairs->items[i].other == other) {
            return &pairs->items[i];
        }
    }
    return NULL;
}

const RecordedPair *viewer_pair(const Viewer *viewer) {
    const RecordedPairs *pairs = &viewer->findings.pairs;
    const Reasons *reasons = &viewer->findings.reasons;
    const RecordedPair *pair =
        viewer->partner.generation ? pair_with(pairs, viewer->partner.index) : NULL;
    if (!pair && reasons->chain.length > 0) {
        pair = pair_with(pairs, reasons->chain.links[0]);
    }
    for (size_t i = 0; !pair && i < reasons->count; i++) {
        if (reason_blames_other(&reasons->items[i])) {
            pair = pair_with(pairs, reason_culprit(reasons, i));
        }
    }
    return pair ? pair : pairs->count > 0 ? pairs->items : NULL;
}

static void investigate(Viewer *viewer) {
    Findings *findings = &viewer->findings;
    findings->reasons = (Reasons){0};
    findings->pairs.count = 0;
    if (viewer_chosen(viewer)) {
        const uint32_t index = viewer->chosen.index;
        findings->surroundings = surroundings_of(viewer->replay, index);
        findings->reasons = why_of(viewer->replay, index, &findings->surroundings);
        pairs_list(viewer->replay, index, &findings->surroundings, &findings->pairs);
    }
}

void viewer_go_to(Viewer *viewer, int64_t step) {
    const int64_t last = viewer->replay->step_count;
    Problem problem = {0};
    viewer->step = step < 0 ? 0 : step > last ? last : step;
    if (!replay_seek(viewer->replay, viewer->step, &problem)) {
        context_say_problem(viewer->context, TEXT_REPLAY_CANNOT_READ, &problem);
        viewer->is_playing = false;
    }
    investigate(viewer);
}

void viewer_toggle_play(Viewer *viewer) {
    viewer->is_playing = !viewer->is_playing;
    viewer->steps_due = 0;
    if (viewer->is_playing && viewer->step == viewer->replay->step_count) {
        viewer_go_to(viewer, 0);
    }
}

void viewer_advance(Viewer *viewer, double seconds) {
    if (!viewer->is_playing) {
        return;
    }
    viewer->steps_due += fmin(seconds * TICKS_PER_SECOND, MOST_STEPS_A_FRAME) * viewer->speed;
    const int64_t steps = (int64_t)viewer->steps_due;
    viewer->steps_due -= (double)steps;
    if (steps > 0) {
        viewer_go_to(viewer, viewer->step + steps);
    }
    viewer->is_playing &= viewer->step < viewer->replay->step_count;
}

void viewer_reopen(Viewer *viewer) {
    Problem problem = {0};
    Replay *fresh = replay_open(viewer->replay->path, &problem);
    if (!fresh) {
        context_say_problem(viewer->context, TEXT_REPLAY_CANNOT_OPEN, &problem);
        return;
    }
    replay_close(viewer->replay);
    viewer->replay = fresh;
    context_clear_message(viewer->context);
    viewer_go_to(viewer, viewer->step);
}

static shv_body_id id_at(const Viewer *viewer, uint32_t index) {
    const ReplayBody *body = moment_body(&viewer->replay->moment, index);
    return body ? (shv_body_id){index, body->generation} : (shv_body_id){0};
}

void viewer_choose(Viewer *viewer, uint32_t index) {
    viewer->chosen = id_at(viewer, index);
    viewer->partner = (shv_body_id){0};
    viewer->scroller = (Scroller){0};
    context_clear_message(viewer->context); /* it was about the last body */
    investigate(viewer);
}

void viewer_pick_pair(Viewer *viewer, uint32_t other) { viewer->partner = id_at(viewer, other); }

void viewer_pick_next_pair(Viewer *viewer, bool backward) {
    const RecordedPairs *pairs = &viewer->findings.pairs;
    const RecordedPair *pair = viewer_pair(viewer);
    if (!pair) {
        context_say_text(viewer->context, TONE_PLAIN, TEXT_REPLAY_NO_PAIR);
        return;
    }
    const size_t place = (size_t)(pair - pairs->items) + (backward ? pairs->count - 1 : 1);
    const uint32_t other = pairs->items[place % pairs->count].other;
    const Language language = viewer->context->language;
    viewer_pick_pair(viewer, other);
    const Text line = TEXT_FORMAT(language, TEXT_REPLAY_PAIR_PICKED,
                                  wording_name(&viewer->replay->moment, language, other).chars);
    context_say(viewer->context, TONE_PLAIN, line.chars);
}

void viewer_add_spot(Viewer *viewer, Spot spot) {
    if (viewer->spot_count < MOST_SPOTS && spot.area.w > 0 && spot.area.h > 0) {
        viewer->spots[viewer->spot_count++] = spot;
    }
}
