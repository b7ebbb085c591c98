/* Moves a crowd by the quick solver: sweeps, a safe pass, and blocks for the movers that lag. */
#include "world/crowd/blocks.h"
#include "world/crowd/footholds.h"
#include "world/crowd/lines.h"
#include "world/crowd/ranks.h"
#include "world/crowd/sweeps.h"
#include "world/crowd/tiles.h"

/* Among more walkers of the highest rank, none catches up by a block of its own. */
enum { FEW_MOVERS = 8 };

/* The safe moves are found again while steps between tiles get lines of their own. */
enum { MOST_SAFE_TRIES = 4 };

/* The safe pass only ever slows a body, so in a long chain small errors would add up to a stall.
 * The sweeps therefore aim to leave a gap, this share of the crowd's pace. As a crowd comes to rest
 * the gap fades with its pace, or it would shiver. */
static const double GAP_PER_PACE = 0.45;

/* A crowd's pace is at least this share of that of a higher rank which wades through it. */
static const double LEADERS_PACE = 0.8;

/* All a crowd's weightless bodies together count as this share of its movers' weight, and none as
 * more than the second number. */
static const double WEIGHTLESS_SHARE = 1e-3;
static const double MOST_LIGHT_MASS = 0.1;

/* As shares of the source's reach: the least move worth making, and the mean shortfall that is not
 * worth another safe pass. */
static const double STANDSTILL = 1e-4;
static const double SHORTFALL = 3e-3;

/* A mover gains if its own term of rule 11's sum falls by this share. */
static const double REAL_GAIN = 0.2;

/* Weightless bodies in a jam would build up force for ever. A crowd that makes under this share of
 * its way keeps only the second share of its forces. */
static const double JAM_PROGRESS = 0.05;
static const double JAM_DECAY = 0.9;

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
            const double weight = node_weight(crowd, node);
            whole.weightless_count += weight == 0;
            whole.pushed_weight += weight;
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
    const double wished_pace = sqrt(whole.wished / whole.weight);
    whole.is_warm = remembered > 0;
    whole.gap = GAP_PER_PACE * lesser(whole.is_warm ? paces / remembered
                                                    : wished_pace * whole.weight /
                                                          (whole.weight + whole.pushed_weight),
                                      wished_pace);
    whole.light_mass =
        lesser(WEIGHTLESS_SHARE * greater(whole.weight, 1) / (whole.weightless_count + 1),
               MOST_LIGHT_MASS);
    return whole;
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

static bool find_safe_moves(Crowd *crowd) {
    GaussSeidel *solver = &crowd->solver;
    Memory *memory = &crowd->work->memory;
    const int count = crowd->nodes.count;
    if (!ARRAY_RESIZE(memory, solver->safe, count) ||
        !ARRAY_RESERVE(memory, solver->answers, count)) {
        return false;
    }
    /* The blocks of an earlier try may have found more bodies. */
    while (solver->answers.count < count) {
        solver->answers.items[solver->answers.count++] = (shv_vec2){0, 0};
    }
    if (crowd->takes_lower_ranks) {
        shv_undo_pushes_from_below(crowd);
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
    if (!shv_gauss_seidel_make_safe(solver, memory, SHORTFALL * crowd->measures.reach)) {
        return false;
    }
    for (int i = SOURCE; crowd->measures.catches_up && i < count; i++) {
        const CrowdNode *node = node_at(crowd, i);
        if (node->mover && node->rank == crowd->rank && !solver->safe.items[i].has_arrived &&
            shv_blocks_prepare(crowd)) {
            shv_blocks_catch_up(crowd, i, solver->answers.items[i]);
        }
    }
    return !memory->failed;
}

/* Moves that do not lower rule 11's sum are a shiver, unless some mover gains by them. */
static bool is_worth_moving(const Crowd *crowd) {
    const double least = STANDSTILL * crowd->measures.reach;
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

static void remember_pressures(Crowd *crowd, Carryover *next) {
    double made = 0;
    for (int i = SOURCE; i < crowd->nodes.count; i++) {
        const CrowdNode *node = node_at(crowd, i);
        made += node->mover ? node->mover->weight * vec_dot(node->guess, safe_move(crowd, i)) : 0;
    }
    const double progress = clamp(made / crowd->measures.wished, 0, 1);
    const CrowdNode *source = node_at(crowd, SOURCE);
    const bool is_jammed =
        crowd->takes_lower_ranks
            ? vec_dot(source->guess, safe_move(crowd, SOURCE)) <
                  JAM_PROGRESS * vec_dot(source->guess, source->guess)
            : crowd->measures.weightless_count > crowd->measures.weight && progress < JAM_PROGRESS;
    const float pace = (float)greater(
        progress * sqrt(crowd->measures.wished / crowd->measures.weight),
        crowd->takes_lower_ranks ? LEADERS_PACE * vec_length(safe_move(crowd, SOURCE)) : 0);
    for (int i = SOURCE; crowd->bodies->upright_count > 0 && i < crowd->nodes.count; i++) {
        if (body_is_upright(bodies_at(crowd->bodies, node_at(crowd, i)->body))) {
            set_add(&crowd->pressures.in_crowd, &crowd->work->memory, node_at(crowd, i)->body);
        }
    }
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
    crowd->measures = measure_crowd(crowd);
    if (!(crowd->measures.wished > 0 && shv_crowd_complete_lines(crowd, 0) &&
          (take_guesses(crowd) || shv_crowd_sweep(crowd)))) {
        return;
    }
    bool is_clear = false;
    for (int tries = 0; tries < MOST_SAFE_TRIES && !is_clear; tries++) {
        if (!find_safe_moves(crowd)) {
            return;
        }
        is_clear = shv_climb_tiles(crowd);
    }
    if (!crowd->work->memory.failed) {
        shv_crowd_finish(crowd, is_clear && is_worth_moving(crowd));
        if (next) {
            remember_pressures(crowd, next);
        }
    }
}
