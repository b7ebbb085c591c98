/* A search outward from the body, one ring of bodies at a time, along the hits that oppose the
 * push. It ends at the first ring that holds something which would not give way. */
#include "replay/blockers.h"

#include "base/vector.h"

#include <stdlib.h>

static const double USUAL_MAX_SLOPE = 50;

/* As a cosine: a push that meets a face squarely. */
static const double SQUARE = 0.9999;

/* In degrees. A surface that is within this of upright, or of its limit, is not called a slope. */
static const double SLOPE_SLACK = 0.01;

/* In a crowd each body is pushed from all sides, so only a straight line is followed there. */
enum { MOST_CAUSES = 2, LEAST_CROWD = 8 };

/* `from` pushed on `to` along a unit vector. */
typedef struct Press {
    uint32_t from, to;
    shv_vec2 along, point;
} Press;

typedef struct Reached {
    Press press;   /* by which it was reached */
    uint32_t ring; /* counts from 1 for the body itself; 0 if it was not */
    uint32_t leader;
    uint32_t joined_to; /* another of its group plus 1, or 0 in the one that stands for it */
    bool is_held;
} Reached;

typedef struct Search {
    Replay *replay;
    const Moment *moment;
    const Shortfall *shortfall;
    const ReplayBody *own;
    bool is_machine;
    Reached *reached; /* by body */
    Press causes[MOST_CAUSES];
    size_t cause_count;
    Press burden; /* on the first body that gave way at a cost */
    bool has_burden;
    size_t crowd;   /* the pushable bodies that hits join to the body, if they are that many */
    Press squarest; /* of the body's own presses */
} Search;

static bool holds_another(const Moment *moment, const ReplayBody *body) {
    return replay_body_lives(body) && moment_wish_call(moment, body) &&
           moment_find(moment, body->wish.asked.holds);
}

uint32_t blockers_leader(const Moment *moment, uint32_t index) {
    for (uint32_t i = 0; i < moment->body_count; i++) {
        if (moment->bodies[i].wish.asked.holds.index == index &&
            holds_another(moment, &moment->bodies[i])) {
            return i;
        }
    }
    return index;
}

static uint32_t leader_of(const Search *search, uint32_t index) {
    return search->reached[index].is_held ? search->reached[index].leader : index;
}

static const ReplayBody *leader_body(const Search *search, uint32_t index) {
    return &search->moment->bodies[leader_of(search, index)];
}

/* A step reports hits, and a move contacts. Each is two presses, one each way. */
static size_t press_count(const Search *search) {
    const Moment *moment = search->moment;
    return 2 *
           (search->own->wish.kind == WISH_OF_STEPS ? moment->event_count : moment->contact_count);
}

static bool press_at(const Search *search, size_t place, Press *press) {
    bool is_press = true;
    if (search->own->wish.kind == WISH_OF_STEPS) {
        const shv_event *hit = &search->moment->events[place / 2];
        is_press = hit->kind == SHV_EVENT_HIT;
        *press = (Press){hit->a.index, hit->b.index, hit->normal, hit->point};
    } else {
        const CallContact *contact = &search->moment->contacts[place / 2];
        is_press = contact->call == search->shortfall->call;
        *press = (Press){contact->found.a.index, contact->found.b.index,
                         vector_unit(contact->found.vector), contact->found.point};
    }
    if (place % 2 == 1) {
        *press = (Press){press->to, press->from, vector_scale(press->along, -1), press->point};
    }
    return is_press;
}

static uint32_t group_of(Reached *reached, uint32_t index) {
    uint32_t root = index;
    while (reached[root].joined_to != 0) {
        root = reached[root].joined_to - 1;
    }
    reached[index].joined_to = index == root ? 0 : root + 1;
    return root;
}

static size_t count_crowd(const Search *search) {
    const ReplayBody *bodies = search->moment->bodies;
    for (size_t place = 0; place < press_count(search); place += 2) {
        Press press;
        if (press_at(search, place, &press) && !body_is_fixed(&bodies[press.from]) &&
            !body_is_fixed(&bodies[press.to])) {
            const uint32_t from = group_of(search->reached, press.from);
            const uint32_t to = group_of(search->reached, press.to);
            search->reached[from].joined_to = from == to ? 0 : to + 1;
        }
    }
    const uint32_t own = group_of(search->reached, search->shortfall->body);
    size_t count = 0;
    for (uint32_t i = 0; i < search->moment->body_count; i++) {
        count += group_of(search->reached, i) == own;
    }
    return count >= LEAST_CROWD ? count : 0;
}

double blockers_max_slope(const ReplayBody *body) {
    return body->fields.max_slope > 0 ? body->fields.max_slope : USUAL_MAX_SLOPE;
}

double blockers_slope(const ReplayBody *body, shv_vec2 along) {
    const shv_vec2 up = vector_unit(body->fields.up);
    return DEGREES_PER_RADIAN * atan2(fabs(vector_cross(up, along)), -vector_dot(up, along));
}

static double made_along(const Search *search, const ReplayBody *body, shv_vec2 along) {
    return vector_dot(replay_body_made(body, search->shortfall->call), along);
}

/* An upright body with no level wish is pushed as a crate is. */
static bool is_walker(const Search *search, const ReplayBody *body) {
    const shv_vec2 up = body->fields.up;
    return moment_wish_call(search->moment, body) == search->shortfall->call &&
           (vector_is_zero(up) || vector_cross(body->wish.asked.by, up) != 0);
}

static bool is_rival(const Search *search, const ReplayBody *body) {
    return is_walker(search, body) && body->fields.rank == search->own->fields.rank &&
           !(body->wish.asked.flags & WISH_STOPS_AT_HIT);
}

/* A weightless crate that is squeezed out sideways passes no force on. */
static bool passes_on(const Search *search, const Reached *reached, const Press *press) {
    const ReplayBody *body = leader_body(search, press->from);
    const double cosine = vector_dot(reached->press.along, press->along);
    const bool is_floor =
        !vector_is_zero(body->fields.up) && !search->is_machine &&
        blockers_slope(body, press->along) <= blockers_max_slope(body) + SLOPE_SLACK;
    return cosine > GLANCING && !is_floor &&
           (reached->ring == 1 || cosine > SQUARE ||
            fabs(made_along(search, body, reached->press.along)) <= search->shortfall->slack);
}

static bool outranks(const Search *search, const ReplayBody *body) {
    return !search->is_machine && body->fields.rank > search->own->fields.rank;
}

static bool stands_firm(const Search *search, const Press *press) {
    const ReplayBody *body = leader_body(search, press->to);
    if (search->crowd > 0 && made_along(search, body, press->along) > search->shortfall->slack) {
        return false;
    }
    if (body->fields.mode != SHV_MODE_PUSHABLE) {
        return !search->is_machine || leader_of(search, press->from) != search->shortfall->body;
    }
    return outranks(search, body);
}

/* It gave way, but took its share of the wish for that. */
static bool is_burden(const Search *search, const Press *press) {
    const ReplayBody *body = leader_body(search, press->to);
    const double slack = search->shortfall->slack;
    const double made = made_along(search, body, press->along);
    const double wished = vector_dot(body->wish.asked.by, press->along);
    const double pushed = vector_dot(search->own->wish.asked.by, press->along);
    if (search->is_machine) {
        return false;
    }
    return is_rival(search, body)
               ? fmin(made, pushed) > wished + slack
               : body->fields.weight > 0 && made > slack && !is_walker(search, body);
}

static double top_of(const Search *search, uint32_t index, shv_vec2 up) {
    const ShapeSpec spec = replay_spec(search->replay, &search->moment->bodies[index]);
    return vector_dot(up, shv_shape_support(&spec.shape, shape_spec_pose(&spec), up));
}

/* Of tiles that make one surface, the highest stands for all. */
static void add_cause(Search *search, Press press) {
    const shv_vec2 up = vector_unit(search->own->fields.up);
    for (Press *cause = search->causes; cause < search->causes + search->cause_count; cause++) {
        if (cause->from != press.from || cause->to == press.to) {
            return;
        }
        if (vector_dot(cause->along, press.along) > SQUARE) {
            *cause = top_of(search, press.to, up) > top_of(search, cause->to, up) ? press : *cause;
            return;
        }
    }
    if (search->cause_count < MOST_CAUSES) {
        search->causes[search->cause_count++] = press;
    }
}

/* The fields of a body that the game has set since may not be those that counted. */
static bool can_resist(const Search *search, const ReplayBody *body) {
    return replay_body_lives(body) && body->fields.mode != SHV_MODE_GHOST &&
           body->set_in < search->shortfall->call;
}

/* Follows a press out of a ring. True if it reaches a body of the next. */
static bool follow(Search *search, const Reached *from, const Press *press) {
    Reached *to = &search->reached[leader_of(search, press->to)];
    const ReplayBody *body = leader_body(search, press->to);
    if (to->ring != 0 || !can_resist(search, body) || !passes_on(search, from, press)) {
        return false;
    }
    if (from->ring == 1 &&
        vector_dot(vector_sub(press->along, search->squarest.along), from->press.along) > 0) {
        search->squarest = *press;
    }
    if (search->crowd > 0 && vector_dot(from->press.along, press->along) <= SQUARE) {
        return false;
    }
    if (stands_firm(search, press)) {
        add_cause(search, *press);
        return false;
    }
    if (body->fields.mode != SHV_MODE_PUSHABLE || outranks(search, body)) {
        return false;
    }
    to->press = *press;
    to->ring = from->ring + 1;
    if (!search->has_burden && is_burden(search, press)) {
        search->has_burden = true;
        search->burden = *press;
    }
    return true;
}

/* False if the push reached no new body. */
static bool widen(Search *search, uint32_t ring) {
    bool has_grown = false;
    for (size_t place = 0; place < press_count(search); place++) {
        Press press;
        if (press_at(search, place, &press)) {
            const Reached *from = &search->reached[leader_of(search, press.from)];
            has_grown |= from->ring == ring && follow(search, from, &press);
        }
    }
    return has_grown;
}

static Chain chain_to(const Search *search, const Press *last) {
    Chain chain = {.end = last->to};
    uint32_t index = leader_of(search, last->from);
    chain.length = search->reached[index].ring - 1;
    for (size_t place = chain.length; place > 0; place--) {
        if (place <= MOST_LINKS) {
            chain.links[place - 1] = index;
        }
        index = leader_of(search, search->reached[index].press.from);
    }
    return chain;
}

Reason blockers_one_way(const Moment *moment, uint32_t shelf, uint32_t index) {
    const ReplayBody *its = &moment->bodies[shelf];
    const shv_vec2 solid_side = vector_turned(replay_body_pose(its), (shv_vec2){0, -1});
    const bool is_upside_down =
        vector_dot(solid_side, vector_unit(moment->bodies[index].fields.up)) < -GLANCING;
    return (Reason){is_upside_down ? REASON_UPSIDE_DOWN : REASON_ONE_WAY, shelf, index,
                    .value = its->fields.angle};
}

/* At a corner, the normal is the other body's own, and says nothing of a slope. */
static bool has_surface_at(const ShapeSpec *spec, const Press *press) {
    const shv_pose pose = shape_spec_pose(spec);
    const shv_shape dot = shv_circle(0);
    const double reach = GLANCING * rect_length(shape_spec_bounds(spec));
    for (int side = -1; side <= 1; side += 2) {
        const shv_vec2 beside =
            vector_add(press->point, vector_scale(vector_perp(press->along), side * reach));
        const shv_distance_result gap =
            shv_distance(&spec->shape, pose, &dot, (shv_pose){beside, {1, 0}}, NULL);
        if (fabs(gap.distance) < 10 * GLANCING * reach) {
            return true;
        }
    }
    return false;
}

/* Of the floor just behind the edge that was touched, found from the height of the body's head.
 * Infinite if there is none. */
static double ledge_level(const Search *search, const ShapeSpec *spec, const Press *press,
                          double head, double sole) {
    const shv_vec2 up = vector_unit(search->own->fields.up);
    const shv_vec2 behind = vector_add(
        press->point, vector_scale(search->shortfall->heading, search->shortfall->slack));
    const shv_vec2 above = vector_add(behind, vector_scale(up, head - vector_dot(up, behind)));
    const shv_shape dot = shv_circle(0);
    const shv_cast_result drop =
        shv_cast(&dot, (shv_pose){above, {1, 0}}, vector_scale(up, sole - head), &spec->shape,
                 shape_spec_pose(spec));
    const bool is_floor = fabs(vector_dot(drop.normal, up)) >=
                          cos(blockers_max_slope(search->own) / DEGREES_PER_RADIAN);
    return drop.hit && drop.time > 0 && is_floor ? head + drop.time * (sole - head) : INFINITY;
}

/* Why a body that stands could not walk up it, or step onto it. */
static void add_footwork(const Search *search, const Press *press, Reasons *reasons) {
    const ReplayBody *own = search->own;
    const ShapeSpec spec = replay_spec(search->replay, &search->moment->bodies[press->to]);
    const shv_vec2 up = vector_unit(own->fields.up);
    const double slope = blockers_slope(own, press->along);
    const double sole = -top_of(search, search->shortfall->body, vector_scale(up, -1));
    const double head = top_of(search, search->shortfall->body, up);
    const double height = ledge_level(search, &spec, press, head, sole) - sole;
    if (slope < 90 - SLOPE_SLACK && has_surface_at(&spec, press)) {
        reasons_add(reasons, (Reason){REASON_SLOPE, press->to, .value = slope,
                                      .limit = blockers_max_slope(own)});
    } else if ((own->wish.asked.flags & WISH_LANDED) &&
               height > fmax(own->fields.step_up, own->fields.slip) + search->shortfall->slack &&
               height < fmax((head - sole) / 2, 2 * own->fields.step_up)) {
        reasons_add(reasons,
                    (Reason){REASON_LIP, press->to, .value = height, .limit = own->fields.step_up});
    }
}

static void add_reasons_of(const Search *search, const Press *cause, Reasons *reasons) {
    const Shortfall *shortfall = search->shortfall;
    const ReplayBody *body = leader_body(search, cause->to);
    const bool was_still = fabs(shortfall->made) <= shortfall->slack + GLANCING * shortfall->wished;
    reasons_add(reasons,
                (Reason){was_still ? REASON_STOPPED : REASON_HELD_BACK, .other = cause->to});
    if (body->fields.mode == SHV_MODE_PUSHABLE) {
        reasons_add(reasons,
                    (Reason){REASON_RANK, leader_of(search, cause->to), .value = body->fields.rank,
                             .limit = search->own->fields.rank});
        return;
    }
    if (cause->from == shortfall->body && !vector_is_zero(search->own->fields.up) &&
        search->own->wish.kind == WISH_OF_STEPS) {
        add_footwork(search, cause, reasons);
    }
    if (body->fields.one_way) {
        reasons_add(reasons, blockers_one_way(search->moment, cause->to, shortfall->body));
    } else if (body->fields.mode == SHV_MODE_SOLID && body->wish.kind == WISH_NONE &&
               cause == search->causes) {
        reasons_add(reasons, (Reason){REASON_SOLID, .other = cause->to});
    }
}

/* Where nothing stands firm. False if it can only say what the body pressed against. */
static bool add_lesser_reason(const Search *search, Reasons *reasons) {
    const ReplayBody *body = leader_body(search, search->burden.to);
    const bool is_blamed = search->has_burden && !(search->crowd > 0 && is_rival(search, body));
    if (is_blamed) {
        reasons->chain = chain_to(search, &search->burden);
        reasons->chain.end = leader_of(search, search->burden.to);
        reasons_add(reasons, (Reason){is_rival(search, body) ? REASON_WALKER : REASON_WEIGHT,
                                      reasons->chain.end, .value = body->fields.weight});
    } else if (!vector_is_zero(search->squarest.along)) {
        reasons_add(reasons, (Reason){search->crowd > 0 ? REASON_CROWD : REASON_PRESSED,
                                      search->squarest.to, .value = (double)search->crowd});
    }
    return is_blamed;
}

bool blockers_find(Replay *replay, const Shortfall *shortfall, Reasons *reasons) {
    const Moment *moment = &replay->moment;
    const ReplayBody *own = &moment->bodies[shortfall->body];
    Search search = {replay,
                     moment,
                     shortfall,
                     own,
                     own->fields.mode != SHV_MODE_PUSHABLE && own->wish.kind == WISH_OF_STEPS,
                     .reached = calloc(moment->body_count, sizeof(Reached))};
    if (!search.reached) {
        return false;
    }
    for (uint32_t i = 0; i < moment->body_count; i++) {
        if (holds_another(moment, &moment->bodies[i])) {
            search.reached[moment->bodies[i].wish.asked.holds.index] =
                (Reached){.leader = i, .is_held = true};
        }
    }
    search.crowd = count_crowd(&search);
    search.reached[shortfall->body] = (Reached){.press.along = shortfall->heading, .ring = 1};
    uint32_t ring = 1;
    /* Behind a walker that resists, the push meets only that one's own troubles. */
    while (widen(&search, ring) && search.cause_count == 0 &&
           !(search.has_burden && is_rival(&search, leader_body(&search, search.burden.to)))) {
        ring++;
    }
    for (size_t i = 0; i < search.cause_count; i++) {
        reasons->chain = i == 0 ? chain_to(&search, &search.causes[0]) : reasons->chain;
        if (i == 0 || reasons->chain.length == 0) {
            add_reasons_of(&search, &search.causes[i], reasons);
        }
    }
    const bool is_found = search.cause_count > 0 || add_lesser_reason(&search, reasons);
    free(search.reached);
    return is_found;
}
