#include "world/solver/gauss_seidel.h"

enum { SAFE_PASSES = 3, MOST_SLIDES = 3 };

/* Each visit goes this much further than it need, which spreads a force through a chain sooner. */
static const double OVERRELAXATION = 1.5;

void shv_gauss_seidel_free(GaussSeidel *solver, Memory *memory) {
    ARRAY_FREE(memory, solver->particles);
    ARRAY_FREE(memory, solver->contacts);
    ARRAY_FREE(memory, solver->safe);
    ARRAY_FREE(memory, solver->contacts_by_node);
    ARRAY_FREE(memory, solver->stack);
}

static inline void apply(Particle *a, Particle *b, shv_vec2 normal, double force) {
    a->move = vec_add_scaled(a->move, normal, -force * a->inverse_mass);
    b->move = vec_add_scaled(b->move, normal, force * b->inverse_mass);
}

void shv_gauss_seidel_warm_start(GaussSeidel *solver, int first) {
    for (int i = first; i < solver->contacts.count; i++) {
        Contact *contact = &solver->contacts.items[i];
        Particle *a = &solver->particles.items[contact->a];
        Particle *b = &solver->particles.items[contact->b];
        const double yield = a->inverse_mass + b->inverse_mass;
        contact->inertia = yield > 0 ? 1 / yield : 0;
        contact->force = yield > 0 ? contact->force : 0;
        apply(a, b, contact->normal, contact->force);
    }
}

void shv_gauss_seidel_sweep(GaussSeidel *solver, int most, double precision) {
    Particle *particles = solver->particles.items;
    Contact *end = solver->contacts.items + solver->contacts.count;
    double worst = INFINITY;
    for (int sweep = 0; sweep < most && worst > precision; sweep++) {
        worst = 0;
        for (Contact *contact = solver->contacts.items; contact < end; contact++) {
            Particle *a = &particles[contact->a];
            Particle *b = &particles[contact->b];
            const double slack = contact->aim + vec_dot(contact->normal, vec_sub(b->move, a->move));
            const double change =
                greater(-slack * (OVERRELAXATION * contact->inertia), -contact->force);
            contact->force += change;
            apply(a, b, contact->normal, change);
            worst = greater(worst, fabs(change) * (a->inverse_mass + b->inverse_mass));
        }
    }
}

static bool list_contacts_by_node(GaussSeidel *solver, Memory *memory) {
    SafeMove *safe = solver->safe.items;
    if (!ARRAY_RESIZE(memory, solver->contacts_by_node, 2 * solver->contacts.count) ||
        !ARRAY_RESERVE(memory, solver->stack, solver->safe.count)) {
        return false;
    }
    for (int i = 0; i < solver->contacts.count; i++) {
        safe[solver->contacts.items[i].a].end++;
        safe[solver->contacts.items[i].b].end++;
    }
    for (int node = 0, first = 0; node < solver->safe.count; node++) {
        const int count = safe[node].end;
        safe[node].first = safe[node].end = first;
        first += count;
    }
    for (int i = 0; i < solver->contacts.count; i++) {
        solver->contacts_by_node.items[safe[solver->contacts.items[i].a].end++] = 2 * i;
        solver->contacts_by_node.items[safe[solver->contacts.items[i].b].end++] = 2 * i + 1;
    }
    return true;
}

/* A contact as one of its nodes sees it: that node's move may go `room` along `toward`. */
typedef struct Side {
    shv_vec2 toward;
    double room;
    int other;
} Side;

static inline Side side_at(const GaussSeidel *solver, int place) {
    const int entry = solver->contacts_by_node.items[place];
    const Contact *contact = &solver->contacts.items[entry / 2];
    const int other = entry % 2 ? contact->a : contact->b;
    const shv_vec2 toward = vec_scale(contact->normal, 1 - 2 * (entry % 2));
    return (Side){toward, contact->gap + vec_dot(toward, solver->safe.items[other].move), other};
}

/* Goes toward the answer until a neighbour is in the way, and then slides along that one. */
static void approach_answer(GaussSeidel *solver, int node) {
    SafeMove *safe = &solver->safe.items[node];
    const shv_vec2 answer = solver->particles.items[node].move;
    shv_vec2 way = vec_sub(answer, safe->move);
    int sliding_on = -1;
    for (int slides = 0; slides < MOST_SLIDES; slides++) {
        double share = 1;
        int blocker = -1;
        for (int place = safe->first; place < safe->end; place++) {
            const Side side = side_at(solver, place);
            const double closing = vec_dot(side.toward, way);
            const double room = greater(side.room - vec_dot(side.toward, safe->move), 0);
            /* A line that is parallel to the way but for rounding must not stop it. */
            if (closing * share > room + 1e-13 * vec_span(way) && place != sliding_on) {
                share = room / closing;
                blocker = place;
            }
        }
        safe->has_arrived = blocker < 0 && slides == 0;
        safe->move = safe->has_arrived ? answer : vec_add_scaled(safe->move, way, share);
        if (blocker < 0 || safe->is_on_rail) {
            return;
        }
        const shv_vec2 along = vec_perp(side_at(solver, blocker).toward);
        way = vec_scale(along, vec_dot(along, vec_sub(answer, safe->move)));
        sliding_on = blocker;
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
        const shv_vec2 answer = solver->particles.items[node].move;
        int blocker = -1;
        while (blocker < 0 && safe->cursor < safe->end) {
            const Side side = side_at(solver, safe->cursor++);
            const SafeMove *other = &solver->safe.items[side.other];
            if (other->pass < pass && !other->has_arrived &&
                vec_dot(side.toward, answer) > side.room) {
                blocker = side.other;
            }
        }
        if (blocker >= 0) {
            take_up(solver, blocker, pass);
        } else {
            approach_answer(solver, node);
            solver->stack.count--;
        }
    }
}

bool shv_gauss_seidel_make_safe(GaussSeidel *solver, Memory *memory) {
    if (!list_contacts_by_node(solver, memory)) {
        return false;
    }
    SafeMove *safe = solver->safe.items;
    for (int node = 0; node < solver->safe.count; node++) {
        safe[node].has_arrived = vec_equal(solver->particles.items[node].move, (shv_vec2){0, 0});
    }
    for (int pass = 1; pass <= SAFE_PASSES; pass++) {
        for (int node = 0; node < solver->safe.count; node++) {
            if (safe[node].pass < pass && !safe[node].has_arrived) {
                move_after_blockers(solver, node, pass);
            }
        }
    }
    return true;
}
