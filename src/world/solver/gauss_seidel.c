#include "world/solver/gauss_seidel.h"

#include "geometry/fast/packed.h"

enum { SAFE_PASSES = 3, MOST_SAFE_SLIDES = 2, STRIDE = 4, ROUNDINGS = 32 };

/* Each visit goes this much further than it need, which spreads a force through a chain sooner. */
static const double OVERRELAXATION = 1.5;

/* As a share of the precision. */
static const double ROUNDING = 1e-6;

/* A safe pass that makes up under this share of the shortfall has met a jam, and is the last. */
static const double LEAST_GAIN = 0.02;

static inline void push_apart(const Contact *contact, shv_vec2 *answers, double by) {
    const Packed normal = packed_of(&contact->normal);
    shv_vec2 *a = &answers[contact->a];
    shv_vec2 *b = &answers[contact->b];
    const Packed move_a = packed_add_scaled(packed_of(a), normal, -by * contact->share_a);
    packed_store(b, packed_add_scaled(packed_of(b), normal, by * contact->share_b));
    packed_store(a, move_a);
}

void shv_gauss_seidel_warm_start(GaussSeidel *solver, int first) {
    for (int i = first; i < solver->contacts.count; i++) {
        const Contact *contact = &solver->contacts.items[i];
        push_apart(contact, solver->answers.items, contact->force);
    }
}

/* Returns how far that has moved the two. */
static inline double relax(Contact *contact, shv_vec2 *answers) {
    const Packed relative =
        packed_sub(packed_of(&answers[contact->b]), packed_of(&answers[contact->a]));
    const double slack = contact->aim + packed_dot(packed_of(&contact->normal), relative);
    const double easing = lesser(OVERRELAXATION * slack, contact->force);
    push_apart(contact, answers, -easing);
    contact->force -= easing;
    return fabs(easing);
}

/* Neighbouring contacts share a node, so each would wait for the one before. Taking every few of
 * them lets the processor work on several at once. */
void shv_gauss_seidel_sweep(GaussSeidel *solver, int most, double precision) {
    shv_vec2 *answers = solver->answers.items;
    Contact *contacts = solver->contacts.items;
    const int count = solver->contacts.count;
    double worst = INFINITY;
    for (int sweep = 0; sweep < most && worst > precision; sweep++) {
        worst = 0;
        for (int first = 0; first < STRIDE; first++) {
            for (int i = first; i < count; i += STRIDE) {
                worst = greater(worst, relax(&contacts[i], answers));
            }
        }
    }
}

static bool can_close(const GaussSeidel *solver, const Contact *contact) {
    return contact->gap <
           solver->safe.items[contact->a].reach + solver->safe.items[contact->b].reach;
}

static bool list_sides(GaussSeidel *solver, Memory *memory) {
    SafeMove *safe = solver->safe.items;
    if (!ARRAY_RESIZE(memory, solver->sides, 2 * solver->contacts.count + 1) ||
        !ARRAY_RESERVE(memory, solver->stack, solver->safe.count)) {
        return false;
    }
    const Contact *contacts = solver->contacts.items;
    for (int i = 0; i < solver->contacts.count; i++) {
        const int counts = can_close(solver, &contacts[i]);
        safe[contacts[i].a].end += counts;
        safe[contacts[i].b].end += counts;
    }
    for (int node = 0, first = 0; node < solver->safe.count; node++) {
        const int count = safe[node].end;
        safe[node].first = safe[node].end = first;
        first += count;
    }
    for (int i = 0; i < solver->contacts.count; i++) {
        const Contact *contact = &contacts[i];
        if (can_close(solver, contact)) {
            solver->sides.items[safe[contact->a].end++] =
                (ContactSide){contact->normal, contact->gap, contact->b, i};
            solver->sides.items[safe[contact->b].end++] =
                (ContactSide){vec_neg(contact->normal), contact->gap, contact->a, i};
        }
    }
    return true;
}

/* How much farther than `move` a node may go toward one side. */
static inline double room_at(const GaussSeidel *solver, const ContactSide *side, Packed move) {
    const Packed theirs = packed_of(&solver->safe.items[side->other].move);
    return side->gap + packed_dot(packed_of(&side->toward), packed_sub(theirs, move));
}

/* Goes toward the answer until a neighbour is in the way, and then slides along that one. */
static void approach_answer(GaussSeidel *solver, int node) {
    SafeMove *safe = &solver->safe.items[node];
    const ContactSide *sides = solver->sides.items;
    const shv_vec2 answer = solver->answers.items[node];
    shv_vec2 way = vec_sub(answer, safe->move);
    for (int slides = 0; slides < MOST_SAFE_SLIDES; slides++) {
        /* A line that is parallel to the way but for rounding must not stop it. */
        const double rounding = 1e-13 * vec_span(way) + SMALLEST_LENGTH;
        double share = 1;
        int blocker = -1;
        for (int place = safe->first; place < safe->end; place++) {
            const double closing = greater(vec_dot(sides[place].toward, way), rounding);
            const double reached =
                greater(room_at(solver, &sides[place], packed_of(&safe->move)), rounding) / closing;
            blocker = reached < share ? place : blocker;
            share = lesser(reached, share);
        }
        safe->has_arrived = blocker < 0 && slides == 0;
        safe->stopped_by = blocker < 0 ? safe->stopped_by : sides[blocker].contact;
        const shv_vec2 move = safe->has_arrived ? answer : vec_add_scaled(safe->move, way, share);
        if (!safe->has_arrived && vec_dot(move, move) > safe->reach * safe->reach) {
            return;
        }
        safe->move = move;
        if (blocker < 0 || safe->is_on_rail) {
            return;
        }
        const shv_vec2 along = vec_perp(sides[blocker].toward);
        way = vec_scale(along, vec_dot(along, vec_sub(answer, safe->move)));
    }
}

static void take_up(GaussSeidel *solver, int node, int pass) {
    SafeMove *safe = &solver->safe.items[node];
    safe->pass = pass;
    safe->cursor = safe->first;
    solver->stack.items[solver->stack.count++] = node;
}

/* Moves a node after all that are in its way, and those after all that are in theirs. */
static void move_after_blockers(GaussSeidel *solver, int start, int pass) {
    take_up(solver, start, pass);
    while (solver->stack.count > 0) {
        const int node = solver->stack.items[solver->stack.count - 1];
        SafeMove *safe = &solver->safe.items[node];
        const Packed answer = packed_of(&solver->answers.items[node]);
        int blocker = -1;
        while (blocker < 0 && safe->cursor < safe->end) {
            const ContactSide *side = &solver->sides.items[safe->cursor++];
            const SafeMove *other = &solver->safe.items[side->other];
            const int waits =
                (other->pass < pass) & !other->has_arrived & (room_at(solver, side, answer) < 0);
            blocker = waits ? side->other : -1;
        }
        if (blocker >= 0) {
            take_up(solver, blocker, pass);
        } else {
            approach_answer(solver, node);
            solver->stack.count--;
        }
    }
}

/* Nodes that wait for each other in a ring can only move at once. Rounding may break a contact by a
 * hair, but not one that is broken already, or that would add up. */
static bool answers_are_safe(const GaussSeidel *solver, double rounding) {
    const shv_vec2 *answers = solver->answers.items;
    for (int i = 0; i < solver->contacts.count; i++) {
        const Contact *contact = &solver->contacts.items[i];
        const double slack = contact->gap + vec_dot(contact->normal, vec_sub(answers[contact->b],
                                                                             answers[contact->a]));
        if (slack < (contact->aim > -ROUNDINGS * rounding ? -rounding : 0)) {
            return false;
        }
    }
    return true;
}

bool shv_gauss_seidel_make_safe(GaussSeidel *solver, Memory *memory, double precision) {
    SafeMove *safe = solver->safe.items;
    if (answers_are_safe(solver, ROUNDING * precision)) {
        for (int node = 0; node < solver->safe.count; node++) {
            safe[node] = (SafeMove){solver->answers.items[node], .has_arrived = true};
        }
        return true;
    }
    double shortfall = 0;
    for (int node = 0; node < solver->safe.count; node++) {
        shortfall += vec_span(solver->answers.items[node]);
        safe[node].reach = vec_length(solver->answers.items[node]);
        safe[node].has_arrived = safe[node].reach == 0;
    }
    if (!list_sides(solver, memory)) {
        return false;
    }
    /* In a jam the others' answers may point at a node on a rail, and would take its room. */
    for (int node = 0; node < solver->safe.count; node++) {
        if (safe[node].is_on_rail) {
            approach_answer(solver, node);
        }
    }
    bool is_worth_a_pass = true;
    for (int pass = 1; pass <= SAFE_PASSES && is_worth_a_pass; pass++) {
        const double before = shortfall;
        shortfall = 0;
        for (int node = 0; node < solver->safe.count; node++) {
            if (safe[node].pass < pass && !safe[node].has_arrived) {
                move_after_blockers(solver, node, pass);
            }
            shortfall += vec_span(solver->answers.items[node]) - vec_span(safe[node].move);
        }
        is_worth_a_pass =
            shortfall > precision * solver->safe.count && shortfall < (1 - LEAST_GAIN) * before;
    }
    return true;
}
