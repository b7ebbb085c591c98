#include "world/crowd/sweeps.h"

#include "world/crowd/footholds.h"
#include "world/crowd/lines.h"
#include "world/crowd/ranks.h"

enum { MOST_WAKINGS = 4 };

/* A solve makes about this many visits to contacts, within the next two bounds on sweeps. With
 * nothing remembered it may make the fourth number of visits. */
enum { VISITS = 2000, LEAST_SWEEPS = 8, MOST_SWEEPS = 32, COLD_VISITS = 200000 };

/* The gap that the sweeps aim for is opened by this share in each step. */
static const double GAP_OPENING = 0.5;

/* As shares of the source's reach: the sweeps' precision, and how much of an overlap they undo. */
static const double SWEEP_PRECISION = 1e-5;
static const double UNDOING = 1e-4;

/* A block makes up for any lag in a chain or a stack, so those stay closed. */
static bool wants_gap(const Crowd *crowd, const Contact *line) {
    const CrowdNode *pusher = node_at(crowd, line->a);
    const double askew = lesser(fabs(vec_cross(line->normal, pusher->guess)),
                                fabs(vec_dot(line->normal, pusher->guess)));
    return line->a != STILL &&
           !(crowd->measures.catches_up && pusher->rank == crowd->rank &&
             askew < SAME_ANGLE * pusher->speed) &&
           !(crowd->bodies->upright_count > 0 && shv_line_is_underfoot(crowd, line));
}

static void share_out(const Crowd *crowd, Contact *line) {
    const CrowdNode *a = node_at(crowd, line->a);
    const CrowdNode *b = node_at(crowd, line->b);
    const double of_a = yield_to(crowd, a, b);
    const double of_b = yield_to(crowd, b, a);
    if (of_a + of_b == 0) {
        line->aim = line->gap + a->reach + b->reach;
        line->force = 0;
    }
    line->share_a = of_a > 0 ? of_a / (of_a + of_b) : 0;
    line->share_b = of_b > 0 ? 1 - line->share_a : 0;
}

bool shv_crowd_complete_lines(Crowd *crowd, int first_line) {
    for (int i = SOURCE; i < crowd->nodes.count; i++) {
        if (node_at(crowd, i)->end_still > node_at(crowd, i)->first_still &&
            !node_at(crowd, i)->has_still_lines) {
            shv_lines_add_still(crowd, i);
        }
    }
    /* A machine's victim may slip out any way that it can. */
    if (crowd->bodies->upright_count > 0 && !is_driven_by_machines(crowd)) {
        if (first_line == 0) {
            shv_aim_up_slopes(crowd);
        }
        shv_level_walls(crowd, first_line);
    }
    return !crowd->work->memory.failed &&
           ARRAY_RESIZE(&crowd->work->memory, crowd->solver.answers, crowd->nodes.count);
}

/* Gives the solver the nodes and lines from these on. */
static void start_solving(Crowd *crowd, int first_node, int first_line) {
    GaussSeidel *solver = &crowd->solver;
    for (int i = first_node; i < crowd->nodes.count; i++) {
        CrowdNode *node = node_at(crowd, i);
        const bool yields = node->mover ? !node->mover->is_machine : node->gives_way;
        node->inverse_mass =
            yields ? 1 / greater(node_weight(crowd, node), crowd->measures.light_mass) : 0;
        solver->answers.items[i] = stride_of(node);
    }
    for (int i = first_line; i < solver->contacts.count; i++) {
        Contact *line = line_at(crowd, i);
        const double wanted = wants_gap(crowd, line) ? crowd->measures.gap : 0;
        /* An overlap that is there already is undone slowly, since there may be no room to undo it.
         */
        line->aim =
            greater(line->aim - wanted, -GAP_OPENING * wanted - UNDOING * crowd->measures.reach);
        const int memory = crowd->pairs.items[i].memory;
        line->force = memory == NO_PRESSURE ? 0 : pressure_take(&crowd->pressures, memory)->force;
        share_out(crowd, line);
    }
    shv_gauss_seidel_warm_start(solver, first_line);
}

/* Wakes the sleeping bodies that the sweeps have moved. False if there are none. */
static bool wake_the_pushed(Crowd *crowd, double least) {
    const int before = crowd->awake.count;
    for (int i = SOURCE; i < crowd->nodes.count; i++) {
        const shv_vec2 move = crowd->solver.answers.items[i];
        if (!node_at(crowd, i)->is_awake && vec_span(move) > least) {
            node_at(crowd, i)->guess = move;
            shv_crowd_wake(crowd, i);
        }
    }
    return crowd->awake.count > before;
}

bool shv_crowd_sweep(Crowd *crowd) {
    GaussSeidel *solver = &crowd->solver;
    const double precision = SWEEP_PRECISION * crowd->measures.reach;
    const int sweeps =
        (int)clamp((crowd->measures.is_warm ? VISITS : COLD_VISITS) / (crowd->tight_count + 1.0),
                   LEAST_SWEEPS, MOST_SWEEPS);
    start_solving(crowd, STILL, 0);
    /* Half the sweeps come before the sleepers are looked at, and some more after each waking. */
    shv_gauss_seidel_sweep(solver, sweeps - sweeps / 2, precision);
    int left = sweeps / 2;
    for (int round = 0; round < MOST_WAKINGS && wake_the_pushed(crowd, precision); round++) {
        const int node_count = crowd->nodes.count;
        const int line_count = solver->contacts.count;
        if (!shv_crowd_grow(crowd, INT_MAX) || !shv_crowd_complete_lines(crowd, line_count)) {
            return false;
        }
        start_solving(crowd, node_count, line_count);
        shv_gauss_seidel_sweep(solver, 2, precision);
        left -= 2;
    }
    shv_gauss_seidel_sweep(solver, left, precision);
    return true;
}
