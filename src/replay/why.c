#include "replay/why.h"

#include "base/vector.h"
#include "replay/blockers.h"

/* As shares of a body's size and of its coordinates: a way that is only rounding. */
static const double SLACK_OF_SIZE = 1e-5;
static const double SLACK_OF_PLACE = 1e-13;

enum { MOST_OVERLAP_REASONS = 3, MOST_EARLIER_WISHES = 4 };

shv_vec2 why_wished_move(const ReplayBody *body) {
    return vector_add(body->wish.asked.by,
                      vector_scale(vector_unit(body->fields.up), -body->wish.asked.fall));
}

static uint32_t root_of(const Moment *moment, uint32_t index) {
    for (size_t depth = 0; depth < moment->body_count; depth++) {
        const shv_body_id parent = moment->bodies[index].fields.parent;
        if (parent.generation == 0 || !moment_body(moment, parent.index)) {
            break;
        }
        index = parent.index;
    }
    return index;
}

static bool has_wish_of_step(const Moment *moment, const ReplayBody *body) {
    return body->wish.kind == WISH_OF_STEPS && moment_wish_call(moment, body);
}

static bool senses(const ReplayBody *ghost, const ReplayBody *other) {
    return ghost->fields.mode == SHV_MODE_GHOST &&
           (other->fields.mode == SHV_MODE_PUSHABLE || (ghost->fields.senses & body_layers(other)));
}

/* Two bodies, to be asked about in either order. */
typedef struct Overlap {
    const Moment *moment;
    uint32_t first, second;
} Overlap;

static bool find_layer(Overlap overlap, Reason *reason) {
    const ReplayBody *bodies = overlap.moment->bodies;
    const uint32_t shared =
        bodies[overlap.first].fields.ignores & body_layers(&bodies[overlap.second]);
    int bit = 0;
    while (shared && !(shared >> bit & 1)) {
        bit++;
    }
    *reason = (Reason){REASON_LAYER, overlap.first, overlap.second, .value = bit};
    return shared != 0;
}

static bool find_ghost(Overlap overlap, Reason *reason) {
    const ReplayBody *first = &overlap.moment->bodies[overlap.first];
    const ReplayBody *second = &overlap.moment->bodies[overlap.second];
    const bool reports = senses(first, second) || senses(second, first);
    *reason = (Reason){reports ? REASON_GHOST : REASON_UNSENSED, overlap.first,
                       .subject = overlap.second};
    return first->fields.mode == SHV_MODE_GHOST;
}

static bool find_machine(Overlap overlap, Reason *reason) {
    const ReplayBody *first = &overlap.moment->bodies[overlap.first];
    *reason = (Reason){REASON_MACHINE, overlap.first, .subject = overlap.second};
    return body_is_fixed(first) && body_is_fixed(&overlap.moment->bodies[overlap.second]) &&
           has_wish_of_step(overlap.moment, first);
}

static bool find_hold(Overlap overlap, Reason *reason) {
    const ReplayBody *first = &overlap.moment->bodies[overlap.first];
    *reason = (Reason){REASON_HOLDS, overlap.first, .subject = overlap.second};
    return has_wish_of_step(overlap.moment, first) && (first->wish.asked.flags & WISH_HOLDS) &&
           first->wish.asked.holds.index == overlap.second;
}

static bool find_one_way(Overlap overlap, Reason *reason) {
    const ReplayBody *shelf = &overlap.moment->bodies[overlap.first];
    const ReplayBody *body = &overlap.moment->bodies[overlap.second];
    *reason = has_wish_of_step(overlap.moment, body) && (body->wish.asked.flags & WISH_DROPS)
                  ? (Reason){REASON_DROPS, overlap.first, .subject = overlap.second}
                  : blockers_one_way(overlap.moment, overlap.first, overlap.second);
    return body_is_fixed(shelf) && shelf->fields.one_way &&
           (!body_is_fixed(body) || moment_wish_call(overlap.moment, body));
}

static bool find_both_fixed(Overlap overlap, Reason *reason) {
    const ReplayBody *first = &overlap.moment->bodies[overlap.first];
    const ReplayBody *second = &overlap.moment->bodies[overlap.second];
    *reason = (Reason){REASON_BOTH_FIXED, overlap.first, .subject = overlap.second};
    return body_is_fixed(first) && body_is_fixed(second) &&
           !moment_wish_call(overlap.moment, first) && !moment_wish_call(overlap.moment, second);
}

/* False for two bodies that do meet, and for a ghost on its own parent, which is no surprise. */
static bool find_why_apart(const Moment *moment, uint32_t own, uint32_t other, Reason *reason) {
    static bool (*const finders[])(Overlap, Reason *) = {
        find_layer, find_ghost, find_hold, find_machine, find_one_way, find_both_fixed};
    if (root_of(moment, own) == root_of(moment, other)) {
        return false;
    }
    for (size_t i = 0; i < sizeof finders / sizeof *finders; i++) {
        if (finders[i]((Overlap){moment, own, other}, reason) ||
            finders[i]((Overlap){moment, other, own}, reason)) {
            return true;
        }
    }
    return false;
}

static bool has_like(const Reasons *reasons, Reason reason) {
    for (const Reason *each = reasons->items; each < reasons->items + reasons->count; each++) {
        if (each->kind == reason.kind && each->value == reason.value) {
            return true;
        }
    }
    return false;
}

static bool has_kind(const Reasons *reasons, ReasonKind kind) {
    for (size_t i = 0; i < reasons->count; i++) {
        if (reasons->items[i].kind == kind) {
            return true;
        }
    }
    return false;
}

/* A body in a row of tiles gets one sentence for them all. */
static void explain_overlaps(const Moment *moment, const Surroundings *around, Reasons *reasons) {
    const size_t most = reasons->count + MOST_OVERLAP_REASONS;
    for (size_t i = 0; i < around->overlap_count && reasons->count < most; i++) {
        Reason reason;
        if (find_why_apart(moment, reasons->body, around->overlaps[i], &reason) &&
            !has_like(reasons, reason)) {
            reasons_add(reasons, reason);
        }
    }
}

/* True if a belt that it is inside makes up the whole difference. */
static bool explain_belt(const Moment *moment, const Surroundings *around,
                         const Shortfall *shortfall, Reasons *reasons) {
    for (size_t i = 0; i < around->inside_count; i++) {
        const shv_body *belt = &moment->bodies[around->overlaps[i]].fields;
        const double carried = vector_dot(belt->belt, shortfall->heading);
        if (belt->mode == SHV_MODE_GHOST && carried < 0 &&
            fabs(shortfall->wished + carried - shortfall->made) <= shortfall->slack) {
            reasons_add(reasons, (Reason){REASON_BELT, .other = around->overlaps[i]});
            return true;
        }
    }
    return false;
}

/* A hit as one of its bodies felt it. All zero if there was none. */
typedef struct Felt {
    shv_body_id other;
    shv_vec2 normal; /* toward the body that felt it */
} Felt;

/* The hit of a body that opposes a heading most squarely. */
static Felt hit_against(const Moment *moment, uint32_t index, shv_vec2 heading) {
    Felt best = {0};
    for (size_t i = 0; i < moment->event_count; i++) {
        const shv_event *hit = &moment->events[i];
        const int side = (hit->b.index == index) - (hit->a.index == index);
        const Felt felt = {side > 0 ? hit->a : hit->b, vector_scale(hit->normal, side)};
        if (hit->kind == SHV_EVENT_HIT && side != 0 &&
            (best.other.generation == 0 ||
             vector_dot(felt.normal, heading) < vector_dot(best.normal, heading))) {
            best = felt;
        }
    }
    return best;
}

static Reason reason_about(const Moment *moment, ReasonKind kind, Felt felt) {
    return (Reason){kind, felt.other.index, .is_gone = !moment_find(moment, felt.other)};
}

/* NULL unless that is a fixed body, and as it was in the step. */
static const ReplayBody *fixed_body_of(const Moment *moment, Felt felt) {
    const ReplayBody *body = moment_find(moment, felt.other);
    return body && body_is_fixed(body) && body->set_in < moment->report.step_call ? body : NULL;
}

/* True if it walked up a slope, and met a ceiling. */
static bool explain_headroom(const Moment *moment, const Surroundings *around,
                             const Shortfall *shortfall, Reasons *reasons) {
    const shv_vec2 up = vector_unit(moment->bodies[shortfall->body].fields.up);
    const Felt above = hit_against(moment, shortfall->body, up);
    const Felt ahead = hit_against(moment, shortfall->body, shortfall->heading);
    const bool is_wedged = around->footing.floor && vector_dot(above.normal, up) < -GLANCING &&
                           vector_dot(ahead.normal, shortfall->heading) < -GLANCING &&
                           vector_dot(ahead.normal, up) > 0 && fixed_body_of(moment, above) &&
                           fixed_body_of(moment, ahead);
    if (is_wedged) {
        reasons_add(reasons,
                    (Reason){REASON_HEADROOM, above.other.index, .subject = ahead.other.index});
    }
    return is_wedged;
}

static bool explain_shortfall(Replay *replay, const Surroundings *around,
                              const Shortfall *shortfall, Reasons *reasons) {
    const Moment *moment = &replay->moment;
    const ReplayBody *body = &moment->bodies[shortfall->body];
    if (body->wish.asked.flags & WISH_STOPS_AT_HIT) {
        const Felt felt = hit_against(moment, shortfall->body, shortfall->heading);
        if (felt.other.generation != 0) {
            reasons_add(reasons, reason_about(moment, REASON_BULLET, felt));
        }
        return felt.other.generation != 0;
    }
    if (explain_belt(moment, around, shortfall, reasons) ||
        blockers_find(replay, shortfall, reasons) ||
        (shortfall->call == moment->report.step_call &&
         explain_headroom(moment, around, shortfall, reasons))) {
        return true;
    }
    const ReplayBody *held = moment_find(moment, body->wish.asked.holds);
    const bool is_laden = (body->wish.asked.flags & WISH_HOLDS) && held &&
                          held->fields.weight > 0 && body->fields.mode == SHV_MODE_PUSHABLE;
    if (is_laden) {
        reasons_add(reasons, (Reason){REASON_WEIGHT, body->wish.asked.holds.index,
                                      .value = held->fields.weight});
    }
    return is_laden;
}

/* An upright walker's wish is a level way and a fall, each of which is made by itself. */
static bool walks_and_falls(const ReplayBody *body) {
    return body->wish.kind == WISH_OF_STEPS && body->fields.mode == SHV_MODE_PUSHABLE &&
           !vector_is_zero(body->fields.up) && !(body->wish.asked.flags & WISH_STOPS_AT_HIT);
}

static double slack_of(Replay *replay, const ReplayBody *body) {
    const ShapeSpec spec = replay_spec(replay, body);
    return SLACK_OF_SIZE * rect_length(shape_spec_bounds(&spec)) +
           SLACK_OF_PLACE * vector_length(spec.position);
}

/* False if the slide fell short, and nothing says why. */
static bool explain_slide(Replay *replay, const Surroundings *around, uint64_t call,
                          Reasons *reasons) {
    const ReplayBody *body = &replay->moment.bodies[reasons->body];
    const shv_vec2 level = vector_perp(vector_unit(body->fields.up));
    const bool walks = walks_and_falls(body);
    shv_vec2 wished = body->wish.asked.by;
    shv_vec2 made = vector_sub(replay_body_made(body, call), body->wish.asked.carried);
    if (walks) {
        wished = vector_scale(level, vector_dot(wished, level));
        made = vector_scale(level, vector_dot(made, level));
    }
    const Shortfall shortfall = {reasons->body,
                                 call,
                                 vector_unit(wished),
                                 vector_length(wished),
                                 vector_dot(made, vector_unit(wished)),
                                 slack_of(replay, body)};
    if (shortfall.wished <= shortfall.slack) {
        return true;
    }
    if (vector_length(vector_sub(made, wished)) <= shortfall.slack) {
        if (reasons->count == 0 || (walks && !has_kind(reasons, REASON_SEVERAL_WISHES))) {
            reasons_add(reasons, (Reason){.kind = walks ? REASON_WALKED : REASON_MADE});
        }
        return true;
    }
    return shortfall.made >= shortfall.wished - shortfall.slack ||
           explain_shortfall(replay, around, &shortfall, reasons);
}

/* What it holds may be what met the ceiling. */
static void explain_bump(const Moment *moment, Reasons *reasons) {
    const ReplayBody *body = &moment->bodies[reasons->body];
    const shv_vec2 up = body->fields.up;
    Felt felt = hit_against(moment, reasons->body, up);
    if (vector_dot(felt.normal, up) >= 0 && moment_find(moment, body->wish.asked.holds)) {
        felt = hit_against(moment, body->wish.asked.holds.index, up);
    }
    if (vector_dot(felt.normal, up) < 0) {
        const ReplayBody *ceiling = fixed_body_of(moment, felt);
        reasons_add(reasons, reason_about(moment, REASON_BUMPED, felt));
        if (ceiling && ceiling->fields.one_way) {
            reasons_add(reasons, blockers_one_way(moment, felt.other.index, reasons->body));
        }
    }
}

static void explain_sliding_off(const Moment *moment, Reasons *reasons) {
    const ReplayBody *body = &moment->bodies[reasons->body];
    const shv_vec2 up = vector_unit(body->fields.up);
    const Felt felt = hit_against(moment, reasons->body, vector_scale(up, -1));
    const double rise = vector_dot(felt.normal, up);
    const double slope = blockers_slope(body, vector_scale(felt.normal, -1));
    if (rise > GLANCING && slope > blockers_max_slope(body) && fixed_body_of(moment, felt)) {
        reasons_add(reasons, (Reason){REASON_SLIDES_OFF, felt.other.index, .value = slope,
                                      .limit = blockers_max_slope(body)});
    }
}

static void explain_fall(const Moment *moment, const Surroundings *around, Reasons *reasons) {
    const RecordedWish *wish = &moment->bodies[reasons->body].wish.asked;
    if ((wish->flags & WISH_LANDED) && around->footing.floor) {
        reasons_add(reasons, (Reason){REASON_LANDED, .other = around->footing.body.index});
    } else if (wish->flags & WISH_BUMPED) {
        explain_bump(moment, reasons);
    } else if (wish->fall > 0 && !(wish->flags & WISH_LANDED) && !has_kind(reasons, REASON_SLOPE)) {
        explain_sliding_off(moment, reasons);
    }
}

/* In a step that was cut short, a refusal may have been for want of time. */
static void explain_wish(Replay *replay, const Surroundings *around, uint64_t call,
                         Reasons *reasons) {
    const Moment *moment = &replay->moment;
    const unsigned flags = moment->bodies[reasons->body].wish.asked.flags;
    const bool keeps_shape = (flags & WISH_SHAPE) && !(flags & WISH_RESHAPED);
    const bool keeps_angle = (flags & WISH_TURN) && !(flags & WISH_TURNED);
    const bool is_cut_short = moment->report.is_cut_short;
    if (is_cut_short && (keeps_shape || keeps_angle)) {
        reasons_add(reasons, (Reason){.kind = REASON_CUT_SHORT});
    }
    if (!is_cut_short && keeps_shape) {
        reasons_add(reasons, (Reason){.kind = REASON_NO_ROOM_FOR_SHAPE});
    }
    if (!is_cut_short && keeps_angle) {
        reasons_add(reasons, (Reason){.kind = REASON_NO_ROOM_TO_TURN});
    }
    if (!explain_slide(replay, around, call, reasons) && is_cut_short) {
        reasons_add(reasons, (Reason){.kind = REASON_CUT_SHORT});
    }
    const ReplayBody *body = &moment->bodies[reasons->body];
    if (vector_length(body->wish.asked.carried) > slack_of(replay, body)) {
        reasons_add(reasons,
                    (Reason){REASON_CARRIED, .value = vector_length(body->wish.asked.carried)});
    }
    explain_fall(moment, around, reasons);
}

/* A game may move a body along x and then along y. Each wish is put back for its explanation. */
static void explain_earlier_wishes(Replay *replay, const Surroundings *around, Reasons *reasons) {
    const Moment *moment = &replay->moment;
    ReplayBody *body = &moment->bodies[reasons->body];
    const ReplayBody kept = *body;
    const size_t place = reasons->count;
    size_t count = 0;
    for (size_t i = 0; i < moment->earlier_count; i++) {
        const EarlierWish *earlier = &moment->earlier[i];
        if (moment_find(moment, earlier->body) != body) {
            continue;
        }
        reasons_add(reasons, (Reason){.kind = REASON_SEVERAL_WISHES});
        reasons->items[place].value = (double)++count + 1;
        body->wish = earlier->wish;
        body->made = earlier->made;
        body->made_in = moment_wish_call(moment, body);
        if (count <= MOST_EARLIER_WISHES && body->set_in < body->made_in) {
            (void)explain_slide(replay, around, body->made_in, reasons);
        }
    }
    *body = kept;
}

Reasons why_of(Replay *replay, uint32_t index, const Surroundings *surroundings) {
    const Moment *moment = &replay->moment;
    const ReplayBody *body = &moment->bodies[index];
    const uint64_t call = moment_wish_call(moment, body);
    Reasons reasons = {.body = index};
    if (moment->report.refusal != SHV_OK) {
        reasons_add(&reasons, (Reason){REASON_REFUSED, .other = moment->report.refused.index});
    }
    if (body->marks) {
        reasons_add(&reasons,
                    (Reason){.kind = body->marks & SAVED_STUCK ? REASON_STUCK : REASON_CRUSHED});
    }
    if (call && body->set_in > call) {
        reasons_add(&reasons, (Reason){.kind = REASON_SET_SINCE});
    } else if (call) {
        explain_earlier_wishes(replay, surroundings, &reasons);
        explain_wish(replay, surroundings, call, &reasons);
    } else if (body->fields.mode == SHV_MODE_PUSHABLE && replay->cursor.step > 0 &&
               moment->report.refusal == SHV_OK) {
        const uint32_t leader = blockers_leader(moment, index);
        reasons_add(&reasons,
                    (Reason){leader == index ? REASON_NO_WISH : REASON_HELD, .other = leader});
    }
    explain_overlaps(moment, surroundings, &reasons);
    return reasons;
}
