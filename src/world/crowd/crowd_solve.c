/* Moves a crowd by the quick solver: sweeps, a safe pass, and blocks for the movers that lag. */
#include "world/crowd/blocks.h"
#include "world/crowd/footholds.h"
#include "world/crowd/lines.h"

/* Among more walkers of the highest rank than the second number, none catches up by a block of its
 * own. */
enum { MOST_WAKINGS = 4, FEW_MOVERS = 8 };

/* A solve makes about this many visits to contacts, within the next two bounds on sweeps. With
 * nothing remembered it may make the fourth number of visits. */
enum { VISITS = 6000, LEAST_SWEEPS = 10, MOST_SWEEPS = 128, COLD_VISITS = 200000 };

/* The safe pass only ever slows a body, so in a long chain small errors would add up to a stall.
 * The sweeps therefore aim to leave a gap, this share of the crowd's pace, and open it by the
 * second share in each step. As a crowd comes to rest the gap fades with its pace, or it would
 * shiver. */
static const double GAP_PER_PACE = 0.45;
static const double GAP_OPENING = 0.5;

/* A crowd's pace is at least this share of that of a higher rank which wades through it. */
static const double LEADERS_PACE = 0.6;

/* Many of a higher rank could squeeze one of a lower rank without end. So they feel this share of
 * its force, though that may only slow them. */
static const double FELT_FROM_BELOW = 0.2;

/* All a crowd's weightless bodies together count as this share of its movers' weight, and none as
 * more than the second number. */
static const double WEIGHTLESS_SHARE = 1e-3;
static const double MOST_LIGHT_MASS = 0.1;

/* As shares of the source's reach: the sweeps' precision, the least move worth making, and the mean
 * shortfall that is not worth another safe pass. */
static const double SWEEP_PRECISION = 1e-5;
static const double STANDSTILL = 1e-4;
static const double SHORTFALL = 3e-3;

/* A mover gains if its own term of rule 11's sum falls by this share. */
static const double REAL_GAIN = 0.2;

/* Weightless bodies in a jam would build up force for ever. A crowd that makes under this share of
 * its way keeps only the second share of its forces. */
static const double JAM_PROGRESS = 0.05;
static const double JAM_DECAY = 0.9;

/* What holds for a whole crowd. */
typedef struct CrowdMeasures {
    double weight, wished; /* sums over its movers of weight, and of weight * stride . stride */
    double gap;            /* that the sweeps aim for */
    double light_mass;     /* what stands in for a weight of 0 */
    double reach;
    int weightless_count;
    bool is_warm, catches_up;
} CrowdMeasures;

static CrowdMeasures measure_crowd(const Crowd *crowd) {
    CrowdMeasures whole = {.reach = node_at(crowd, SOURCE)->reach};
    int leaders = 0;
    for (int i = SOURCE; i < crowd->nodes.count; i++) {
        const CrowdNode *node = node_at(crowd, i);
        if (node->mover) {
            leaders += node->rank == crowd->rank;
            whole.weight += node->mover->weight;
            whole.wished += node->mover->weight * vec_dot(node->guess, node->guess);
        } else if (node->is_awake) {
            whole.weightless_count += node_weight(crowd, node) == 0;
        }
    }
    whole.catches_up = leaders <= FEW_MOVERS || is_driven_by_machines(crowd);
    double paces = 0;
    int remembered = 0;
    for (const CrowdPair *pair = crowd->pairs.items; pair < crowd->pairs.items + crowd->pairs.count;
         pair++) {
        if (pair->memory != NO_PRESSURE) {
            paces += pressure_in(&crowd->pressures, pair->memory)->pace;
            remembered++;
        }
    }
    whole.is_warm = remembered > 0;
    whole.gap = GAP_PER_PACE * lesser(whole.is_warm ? paces / remembered : INFINITY,
                                      sqrt(whole.wished / whole.weight));
    whole.light_mass =
        lesser(WEIGHTLESS_SHARE * greater(whole.weight, 1) / (whole.weightless_count + 1),
               MOST_LIGHT_MASS);
    return whole;
}

/* A block makes up for any lag in a chain or a stack, so those stay closed. */
static bool wants_gap(const Crowd *crowd, const CrowdMeasures *whole, const Contact *line) {
    const CrowdNode *pusher = node_at(crowd, line->a);
    const double askew = lesser(fabs(vec_cross(line->normal, pusher->guess)),
                                fabs(vec_dot(line->normal, pusher->guess)));
    return line->a != STILL &&
           !(whole->catches_up && pusher->rank == crowd->rank &&
             askew < SAME_ANGLE * pusher->speed) &&
           !(crowd->bodies->upright_count > 0 && shv_line_is_underfoot(crowd, line));
}

static double yield_to(const Crowd *crowd, const CrowdMeasures *whole, const CrowdNode *node,
                       const CrowdNode *other) {
    if (node->rank <= other->rank || other->inverse_mass == 0) {
        return node->inverse_mass;
    }
    return whole->catches_up && node->rank == crowd->rank
               ? 0
               : FELT_FROM_BELOW * lesser(node->inverse_mass, other->inverse_mass);
}

static void share_out(const Crowd *crowd, const CrowdMeasures *whole, Contact *line) {
    const CrowdNode *a = node_at(crowd, line->a);
    const CrowdNode *b = node_at(crowd, line->b);
    const double of_a = yield_to(crowd, whole, a, b);
    const double of_b = yield_to(crowd, whole, b, a);
    if (of_a + of_b == 0) {
        line->aim = line->gap + a->reach + b->reach;
        line->force = 0;
    }
    line->share_a = of_a > 0 ? of_a / (of_a + of_b) : 0;
    line->share_b = of_b > 0 ? 1 - line->share_a : 0;
}

static bool complete_lines(Crowd *crowd, int first_line) {
    for (int i = SOURCE; i < crowd->nodes.count; i++) {
        if (node_at(crowd, i)->end_still > node_at(crowd, i)->first_still) {
            shv_lines_add_still(crowd, i);
        }
    }
    /* A machine's victim may slip out any way that it can. */
    if (crowd->bodies->upright_count > 0 && !is_driven_by_machines(crowd)) {
        shv_level_walls(crowd, first_line);
    }
    return !crowd->work->memory.failed &&
           ARRAY_RESIZE(&crowd->work->memory, crowd->solver.answers, crowd->nodes.count);
}

/* The guesses went outward from the movers, and pushed each body only as far as it had to go. If
 * that has broken no line and moved no weight, as in a stack or a train, they are the answer. */
static bool take_guesses(Crowd *crowd) {
    for (int i = 0; i < crowd->pairs.count; i++) {
        const Contact *line = line_at(crowd, i);
        const CrowdNode *b = node_at(crowd, line->b);
        const shv_vec2 relative = vec_sub(b->guess, node_at(crowd, line->a)->guess);
        if (line->gap + vec_dot(line->normal, relative) < -2 * SAME_ANGLE * b->reach) {
            return false;
        }
    }
    for (int i = STILL; i < crowd->nodes.count; i++) {
        const CrowdNode *node = node_at(crowd, i);
        if (!node->mover && node->speed > 0 && node_weight(crowd, node) > 0) {
            return false;
        }
        crowd->solver.answers.items[i] = node->guess;
    }
    return true;
}

/* Gives the solver the nodes and lines from these on. */
static void start_solving(Crowd *crowd, const CrowdMeasures *whole, int first_node,
                          int first_line) {
    GaussSeidel *solver = &crowd->solver;
    for (int i = first_node; i < crowd->nodes.count; i++) {
        CrowdNode *node = node_at(crowd, i);
        const bool yields = node->mover ? !node->mover->is_machine : node->gives_way;
        node->inverse_mass = yields ? 1 / greater(node_weight(crowd, node), whole->light_mass) : 0;
        solver->answers.items[i] = stride_of(node);
    }
    for (int i = first_line; i < solver->contacts.count; i++) {
        Contact *line = line_at(crowd, i);
        const double wanted = wants_gap(crowd, whole, line) ? whole->gap : 0;
        /* An overlap that is there already is undone slowly, since there may be no room to undo it.
         */
        line->aim = greater(line->aim - wanted, -GAP_OPENING * wanted - STANDSTILL * whole->reach);
        const int memory = crowd->pairs.items[i].memory;
        line->force = memory == NO_PRESSURE ? 0 : pressure_take(&crowd->pressures, memory)->force;
        share_out(crowd, whole, line);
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

static bool sweep_crowd(Crowd *crowd, const CrowdMeasures *whole) {
    GaussSeidel *solver = &crowd->solver;
    const double precision = SWEEP_PRECISION * whole->reach;
    const int sweeps =
        (int)clamp((whole->is_warm ? VISITS : COLD_VISITS) / (crowd->tight_count + 1.0),
                   LEAST_SWEEPS, MOST_SWEEPS);
    start_solving(crowd, whole, STILL, 0);
    /* Half the sweeps come before the sleepers are looked at, and some more after each waking. */
    shv_gauss_seidel_sweep(solver, sweeps - sweeps / 2, precision);
    int left = sweeps / 2;
    for (int round = 0; round < MOST_WAKINGS && wake_the_pushed(crowd, precision); round++) {
        const int node_count = crowd->nodes.count;
        const int line_count = solver->contacts.count;
        if (!shv_crowd_grow(crowd, INT_MAX) || !complete_lines(crowd, line_count)) {
            return false;
        }
        start_solving(crowd, whole, node_count, line_count);
        shv_gauss_seidel_sweep(solver, 2, precision);
        left -= 2;
    }
    shv_gauss_seidel_sweep(solver, left, precision);
    return true;
}

/* Rule 12: lower ranks may do to a node only what a wall could. That keeps its answer within the
 * circle whose diameter is the move that it would make without them. */
static void undo_pushes_from_below(Crowd *crowd) {
    shv_vec2 *answers = crowd->solver.answers.items;
    SafeMove *unpushed = crowd->solver.safe.items;
    for (int i = STILL; i < crowd->nodes.count; i++) {
        unpushed[i].move = answers[i];
    }
    for (int i = 0; i < crowd->pairs.count; i++) {
        const Contact *line = line_at(crowd, i);
        const int rank_a = node_at(crowd, line->a)->rank;
        const int rank_b = node_at(crowd, line->b)->rank;
        if (rank_a != rank_b && line->a != STILL) {
            shv_vec2 *move = &unpushed[rank_a > rank_b ? line->a : line->b].move;
            *move =
                vec_add_scaled(*move, line->normal,
                               line->force * (rank_a > rank_b ? line->share_a : -line->share_b));
        }
    }
    for (int i = SOURCE; i < crowd->nodes.count; i++) {
        const shv_vec2 middle = vec_scale(unpushed[i].move, 0.5);
        const shv_vec2 off = vec_sub(answers[i], middle);
        if (vec_dot(off, off) > vec_dot(middle, middle)) {
            answers[i] = vec_add_scaled(middle, off, vec_length(middle) / vec_length(off));
        }
    }
}

static bool find_safe_moves(Crowd *crowd, const CrowdMeasures *whole) {
    GaussSeidel *solver = &crowd->solver;
    Memory *memory = &crowd->work->memory;
    const int count = crowd->nodes.count;
    if (!ARRAY_RESIZE(memory, solver->safe, count)) {
        return false;
    }
    if (crowd->least_rank < crowd->rank) {
        undo_pushes_from_below(crowd);
    }
    for (int i = STILL; i < count; i++) {
        const CrowdNode *node = node_at(crowd, i);
        shv_vec2 *answer = &solver->answers.items[i];
        if (vec_dot(*answer, *answer) > node->listed_reach * node->listed_reach) {
            *answer = vec_scale(*answer, node->listed_reach / vec_length(*answer));
        }
        solver->safe.items[i] = (SafeMove){.is_on_rail = node->mover && node->mover->is_machine};
    }
    if (crowd->bodies->upright_count > 0) {
        shv_mind_pits(crowd);
    }
    if (!shv_gauss_seidel_make_safe(solver, memory, SHORTFALL * whole->reach)) {
        return false;
    }
    for (int i = SOURCE; whole->catches_up && i < count; i++) {
        const CrowdNode *node = node_at(crowd, i);
        if (node->mover && node->rank == crowd->rank && !solver->safe.items[i].has_arrived &&
            shv_blocks_prepare(crowd)) {
            shv_blocks_catch_up(crowd, i, solver->answers.items[i]);
        }
    }
    return !memory->failed;
}

/* Moves that do not lower rule 11's sum are a shiver, unless some mover gains by them. */
static bool is_worth_moving(const Crowd *crowd, const CrowdMeasures *whole) {
    const double least = STANDSTILL * whole->reach;
    double gain = 0;
    double longest = 0;
    bool any_gains = false;
    for (int i = SOURCE; i < crowd->nodes.count; i++) {
        const CrowdNode *node = node_at(crowd, i);
        if (node->mover) {
            const shv_vec2 move = safe_move(crowd, i);
            const double own =
                node->mover->weight * vec_dot(move, vec_sub(vec_scale(node->guess, 2), move));
            gain += own;
            longest = greater(longest, vec_span(move));
            any_gains |= own > REAL_GAIN * vec_dot(node->guess, node->guess);
        }
    }
    return crowd->tight_count == 0 || (longest > least && (any_gains || gain > 0));
}

static void remember_pressures(const Crowd *crowd, const CrowdMeasures *whole, Carryover *next) {
    double made = 0;
    for (int i = SOURCE; i < crowd->nodes.count; i++) {
        const CrowdNode *node = node_at(crowd, i);
        made += node->mover ? node->mover->weight * vec_dot(node->guess, safe_move(crowd, i)) : 0;
    }
    const double progress = clamp(made / whole->wished, 0, 1);
    const CrowdNode *source = node_at(crowd, SOURCE);
    const bool is_jammed = crowd->least_rank < crowd->rank
                               ? vec_dot(source->guess, safe_move(crowd, SOURCE)) <
                                     JAM_PROGRESS * vec_dot(source->guess, source->guess)
                               : whole->weightless_count > whole->weight && progress < JAM_PROGRESS;
    const float pace = (float)greater(
        progress * sqrt(whole->wished / whole->weight),
        crowd->least_rank < crowd->rank ? LEADERS_PACE * vec_length(safe_move(crowd, SOURCE)) : 0);
    for (int i = 0; i < crowd->pairs.count; i++) {
        const Contact *line = line_at(crowd, i);
        if (line->force > 0) {
            Pressure pressure = key_of_pair(crowd, &crowd->pairs.items[i], i);
            pressure.force = (float)lesser(line->force * (is_jammed ? JAM_DECAY : 1), 1e29);
            pressure.pace = pace;
            (void)ARRAY_PUSH(&crowd->work->memory, next->pressures, pressure);
        }
    }
}

void shv_crowd_solve(Crowd *crowd, Carryover *next) {
    crowd->takes_movers = false;
    for (CrowdNode *node = node_at(crowd, SOURCE); node < node_at(crowd, crowd->nodes.count);
         node++) {
        if (!node->is_awake) {
            node->mover = NULL;
            node->guess = (shv_vec2){0, 0};
            node->speed = 0;
        }
    }
    const CrowdMeasures whole = measure_crowd(crowd);
    if (whole.wished > 0 && complete_lines(crowd, 0) &&
        (take_guesses(crowd) || sweep_crowd(crowd, &whole)) && find_safe_moves(crowd, &whole)) {
        shv_crowd_finish(crowd, is_worth_moving(crowd, &whole));
        if (next) {
            remember_pressures(crowd, &whole, next);
        }
    }
}
