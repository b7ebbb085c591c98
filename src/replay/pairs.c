#include "replay/pairs.h"

#include "base/vector.h"
#include "play/rebuilt_contact.h"
#include "replay/why.h"

/* Adds a pair of the body and another, unless it is none or is there already. */
static RecordedPair *add_pair(const Moment *moment, uint32_t index, shv_body_id a, shv_body_id b,
                              RecordedPairs *pairs) {
    const uint32_t other = a.index == index ? b.index : a.index;
    if ((a.index == index) == (b.index == index) || !moment_find(moment, a) ||
        !moment_find(moment, b) || pairs->count == MOST_PAIRS) {
        return NULL;
    }
    for (size_t i = 0; i < pairs->count; i++) {
        if (pairs->items[i].other == other) {
            return NULL;
        }
    }
    pairs->items[pairs->count] = (RecordedPair){.other = other};
    return &pairs->items[pairs->count++];
}

static PressedBody pressed_body(const Moment *moment, const ReplayBody *body,
                                const ShapeSpec *spec) {
    const shv_vec2 made = replay_body_made(body, moment->report.step_call);
    return (PressedBody){&spec->shape, shape_spec_pose(spec),
                         moment_wish_call(moment, body) ? vector_sub(made, why_wished_move(body))
                                                        : made};
}

static void add_rebuilt(Replay *replay, uint32_t index, const shv_event *hit,
                        RecordedPairs *pairs) {
    const Moment *moment = &replay->moment;
    RecordedPair *pair = add_pair(moment, index, hit->a, hit->b, pairs);
    if (pair) {
        const ReplayBody *a = &moment->bodies[hit->a.index];
        const ReplayBody *b = &moment->bodies[hit->b.index];
        const ShapeSpec spec_a = replay_spec(replay, a);
        const ShapeSpec spec_b = replay_spec(replay, b);
        const shv_contact rough = rebuilt_contact(hit, pressed_body(moment, a, &spec_a),
                                                  pressed_body(moment, b, &spec_b));
        pair->kind = PAIR_REBUILT;
        pair->contact = rebuilt_contact_measured(rough, &spec_a.shape, &spec_b.shape);
    }
}

static bool has_part(Replay *replay, uint32_t index, int part) {
    const ShapeSpec spec = replay_spec(replay, &replay->moment.bodies[index]);
    return part < shv_shape_part_count(&spec.shape);
}

/* A body may have taken, or been refused, another shape than the one that a contact was about. */
static bool can_repeat(Replay *replay, const shv_contact *found) {
    for (int side = 0; side < 2; side++) {
        const uint32_t index = side ? found->b.index : found->a.index;
        const ReplayBody *body = &replay->moment.bodies[index];
        const unsigned flags = moment_wish_call(&replay->moment, body) ? body->wish.asked.flags : 0;
        if (!has_part(replay, index, side ? found->part_b : found->part_a) ||
            ((flags & WISH_SHAPE) && !(flags & WISH_RESHAPED))) {
            return false;
        }
    }
    return true;
}

void pairs_list(Replay *replay, uint32_t index, const Surroundings *around, RecordedPairs *pairs) {
    const Moment *moment = &replay->moment;
    const shv_body_id own = {index, moment->bodies[index].generation};
    pairs->count = 0;
    for (size_t i = 0; i < moment->contact_count; i++) {
        const shv_contact *found = &moment->contacts[i].found;
        RecordedPair *pair = add_pair(moment, index, found->a, found->b, pairs);
        if (pair) {
            pair->contact = *found;
            pairs->count -= !can_repeat(replay, found);
        }
    }
    for (size_t i = 0; i < moment->event_count; i++) {
        if (moment->events[i].kind == SHV_EVENT_HIT) {
            add_rebuilt(replay, index, &moment->events[i], pairs);
        }
    }
    const shv_event resting = {SHV_EVENT_HIT, around->footing.body, own,
                               .normal = around->footing.normal};
    add_rebuilt(replay, index, &resting, pairs);
    for (size_t i = 0; i < around->inside_count; i++) {
        const ReplayBody *its = &moment->bodies[around->overlaps[i]];
        const shv_body_id other = {around->overlaps[i], its->generation};
        RecordedPair *pair = add_pair(moment, index, other, own, pairs);
        if (pair) {
            pair->kind = PAIR_OVERLAP;
            pair->contact = (shv_contact){other, own, .pose_a = replay_body_pose(its),
                                          .pose_b = replay_body_pose(&moment->bodies[index])};
        }
    }
}
