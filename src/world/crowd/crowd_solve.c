#include "world/crowd/crowd_solve.h"

enum { MOST_WAKINGS = 4 };

/* A step makes about this many visits to contacts, within the next two bounds on sweeps. With
 * nothing remembered it may make the fourth number of visits. */
enum { VISITS = 6000, LEAST_SWEEPS = 10, MOST_SWEEPS = 128, COLD_VISITS = 200000 };

/* The safe pass only ever slows a body, so in a long chain small errors would add up to a stall.
 * The sweeps therefore aim to leave a gap, this share of the group's pace, and open it by the
 * second share in each step. As a group comes to rest the gap fades with its pace, or it would
 * shiver. */
static const double GAP_PER_PACE = 0.45;
static const double GAP_OPENING = 0.5;

/* All a group's weightless bodies together count as this share of its movers' weight, and none as
 * more than the second number. */
static const double WEIGHTLESS_SHARE = 1e-3;
static const double MOST_LIGHT_MASS = 0.1;

/* As shares of the longest move allowed: the sweeps' precision, the least move worth making, and
 * the mean shortfall that is not worth another safe pass. */
static const double SWEEP_PRECISION = 1e-5;
static const double STANDSTILL = 1e-4;
static const double SHORTFALL = 3e-3;

/* Weightless bodies in a jam would build up force for ever. A group that makes under this share of
 * its way keeps only the second share of its forces. */
static const double JAM_PROGRESS = 0.05;
static const double JAM_DECAY = 0.9;

static int group_root(CrowdNode *nodes, int node) {
    while (nodes[node].group != node) {
        node = nodes[node].group = nodes[nodes[node].group].group;
    }
    return node;
}

/* Whether the two could press on each other, going by the guesses. */
static bool is_tight(const Crowd *crowd, int contact) {
    const Contact *line = &crowd->solver.contacts.items[contact];
    return crowd->pairs.items[contact].force > 0 ||
           line->gap <= crowd->nodes.items[line->a].speed + crowd->nodes.items[line->b].speed;
}

static CrowdGroup *group_at(const Crowd *crowd, int node) {
    return &crowd->groups.items[crowd->nodes.items[node].group];
}

/* A contact belongs to the group of the node that listed it. */
static CrowdGroup *group_of_contact(const Crowd *crowd, const Contact *contact) {
    return group_at(crowd, contact->a == STILL ? contact->b : contact->a);
}

static double weight_of(const Crowd *crowd, const CrowdNode *node) {
    const double load = partner_weight(crowd->bodies, node->body);
    if (node->mover) {
        return node->mover->weight + load;
    }
    /* A crowd's movers are all machines or all walkers, and no weight slows a machine. */
    const Mover *first = crowd->nodes.items[STILL + 1].mover;
    return first && first->is_machine ? 0 : bodies_at(crowd->bodies, node->body)->def.weight + load;
}

static void join_groups(Crowd *crowd) {
    CrowdNode *nodes = crowd->nodes.items;
    for (int i = 0; i < crowd->pairs.count; i++) {
        const Contact *contact = &crowd->solver.contacts.items[i];
        if (nodes[contact->a].group != nodes[contact->b].group && contact->a != STILL &&
            nodes[contact->b].is_awake && is_tight(crowd, i)) {
            const int a = group_root(nodes, contact->a);
            const int b = group_root(nodes, contact->b);
            nodes[a > b ? a : b].group = a > b ? b : a;
        }
    }
    for (int node = STILL; node < crowd->nodes.count; node++) {
        nodes[node].group = nodes[nodes[node].group].group;
    }
}

static bool measure_groups(Crowd *crowd) {
    if (!ARRAY_RESIZE(&crowd->work->memory, crowd->groups, crowd->nodes.count)) {
        return false;
    }
    join_groups(crowd);
    for (int i = STILL; i < crowd->nodes.count; i++) {
        const CrowdNode *node = &crowd->nodes.items[i];
        crowd->groups.items[i] = (CrowdGroup){0};
        CrowdGroup *group = group_at(crowd, i);
        if (node->mover) {
            group->weight += node->mover->weight;
            group->wished += node->mover->weight * node->speed * node->speed;
            group->needs_exact_answer |= node->mover->needs_exact_answer;
        } else if (node->is_awake) {
            group->weightless_count += weight_of(crowd, node) == 0;
        }
    }
    for (int i = 0; i < crowd->pairs.count; i++) {
        CrowdGroup *group = group_of_contact(crowd, &crowd->solver.contacts.items[i]);
        group->contact_count += is_tight(crowd, i);
        group->remembered_count += crowd->pairs.items[i].force > 0;
        group->pace += crowd->pairs.items[i].pace;
    }
    for (int i = 0; i < crowd->groups.count; i++) {
        CrowdGroup *group = &crowd->groups.items[i];
        if (group->weight > 0) {
            const double wished_pace = sqrt(group->wished / group->weight);
            group->pace = group->remembered_count > 0
                              ? lesser(group->pace / group->remembered_count, wished_pace)
                              : wished_pace;
        }
        group->light_mass =
            lesser(WEIGHTLESS_SHARE * greater(group->weight, 1) / (group->weightless_count + 1),
                   MOST_LIGHT_MASS);
    }
    return true;
}

static bool is_small(const CrowdGroup *group) {
    return group->needs_exact_answer ||
           (group->contact_count > 0 && group->contact_count <= MOST_BEFORE_CROWD &&
            group->weight > 0);
}

/* Lists the movers of the small groups, and puts those groups to sleep. */
static bool set_small_groups_aside(Crowd *crowd, int mover_count, SmallGroups *small) {
    Memory *memory = &crowd->work->memory;
    small->movers.count = small->ends.count = 0;
    for (int node = STILL + 1; node <= mover_count; node++) {
        group_at(crowd, node)->next_mover++;
    }
    int end = 0;
    for (int node = STILL + 1; node <= mover_count; node++) {
        CrowdGroup *group = &crowd->groups.items[node];
        const int count = group->next_mover;
        group->next_mover = end;
        group->is_set_aside = count > 0 && is_small(group);
        end += group->is_set_aside ? count : 0;
        if (group->is_set_aside && !ARRAY_PUSH(memory, small->ends, end)) {
            return false;
        }
    }
    if (!ARRAY_RESIZE(memory, small->movers, end)) {
        return false;
    }
    for (int node = STILL + 1; node <= mover_count; node++) {
        if (group_at(crowd, node)->is_set_aside) {
            small->movers.items[group_at(crowd, node)->next_mover++] =
                *crowd->nodes.items[node].mover;
        }
    }
    return true;
}

/* Gives the solver the nodes and contacts from these on. A body that was asleep when the groups
 * were found joins the group of the first that lists it. */
static bool start_solving(Crowd *crowd, int first_node, int first_contact) {
    GaussSeidel *solver = &crowd->solver;
    CrowdNode *nodes = crowd->nodes.items;
    if (!ARRAY_RESIZE(&crowd->work->memory, solver->particles, crowd->nodes.count)) {
        return false;
    }
    for (int i = first_contact; i < solver->contacts.count; i++) {
        const Contact *contact = &solver->contacts.items[i];
        const int group = nodes[contact->b].group;
        const bool has_group = group < crowd->groups.count && crowd->groups.items[group].weight > 0;
        if (contact->a != STILL && !has_group) {
            nodes[contact->b].group = nodes[contact->a].group;
        }
    }
    for (int i = first_node; i < crowd->nodes.count; i++) {
        const CrowdGroup *group = group_at(crowd, i);
        const Mover *mover = nodes[i].mover;
        const bool stays = i == STILL || group->is_set_aside;
        solver->particles.items[i] =
            (Particle){mover && !stays ? nodes[i].guess : (shv_vec2){0, 0},
                       stays || (mover && mover->is_machine)
                           ? 0
                           : 1 / greater(weight_of(crowd, &nodes[i]), group->light_mass)};
    }
    for (int i = first_contact; i < solver->contacts.count; i++) {
        Contact *contact = &solver->contacts.items[i];
        const CrowdGroup *group = group_of_contact(crowd, contact);
        const double wanted =
            contact->a == STILL || group->contact_count == 0 ? 0 : GAP_PER_PACE * group->pace;
        /* An overlap that is there already is undone slowly, since there may be no room to undo it.
         */
        const double slowest = -GAP_OPENING * wanted - STANDSTILL * crowd->max_move;
        contact->aim = greater(contact->aim - wanted, slowest);
        const double yield = solver->particles.items[contact->a].inverse_mass +
                             solver->particles.items[contact->b].inverse_mass;
        contact->force = yield > 0 ? crowd->pairs.items[i].force / yield : 0;
    }
    shv_gauss_seidel_warm_start(solver, first_contact);
    return true;
}

static int sweeps_for(const Crowd *crowd) {
    int contacts = 1;
    int remembered = 0;
    for (int i = STILL + 1; i < crowd->groups.count; i++) {
        const CrowdGroup *group = &crowd->groups.items[i];
        contacts += group->is_set_aside ? 0 : group->contact_count;
        remembered += group->remembered_count;
    }
    const int sweeps = (remembered == 0 ? COLD_VISITS : VISITS) / contacts;
    return sweeps < LEAST_SWEEPS ? LEAST_SWEEPS : sweeps > MOST_SWEEPS ? MOST_SWEEPS : sweeps;
}

/* Wakes the sleeping bodies that the sweeps have moved. False if there are none. */
static bool wake_the_pushed(Crowd *crowd) {
    const int before = crowd->awake.count;
    for (int i = STILL + 1; i < crowd->nodes.count; i++) {
        const shv_vec2 move = crowd->solver.particles.items[i].move;
        if (!crowd->nodes.items[i].is_awake && vec_span(move) > SWEEP_PRECISION * crowd->max_move) {
            crowd->nodes.items[i].guess = move;
            shv_crowd_wake(crowd, i);
        }
    }
    return crowd->awake.count > before;
}

static bool solve_crowd(Crowd *crowd) {
    GaussSeidel *solver = &crowd->solver;
    const int sweeps = sweeps_for(crowd);
    if (!start_solving(crowd, STILL, 0)) {
        return false;
    }
    /* Half the sweeps come before the sleepers are looked at, and some more after each waking. */
    shv_gauss_seidel_sweep(solver, sweeps - sweeps / 2, SWEEP_PRECISION * crowd->max_move);
    int left = sweeps / 2;
    for (int round = 0; round < MOST_WAKINGS && wake_the_pushed(crowd); round++) {
        const int node_count = crowd->nodes.count;
        const int contact_count = solver->contacts.count;
        if (!shv_crowd_grow(crowd) || !start_solving(crowd, node_count, contact_count)) {
            return false;
        }
        shv_gauss_seidel_sweep(solver, 2, SWEEP_PRECISION * crowd->max_move);
        left -= 2;
    }
    shv_gauss_seidel_sweep(solver, left, SWEEP_PRECISION * crowd->max_move);

    if (!ARRAY_RESIZE(&crowd->work->memory, solver->safe, crowd->nodes.count)) {
        return false;
    }
    for (int i = STILL; i < crowd->nodes.count; i++) {
        const CrowdNode *node = &crowd->nodes.items[i];
        shv_vec2 *answer = &solver->particles.items[i].move;
        const double most = node->is_listed ? crowd->max_move : 0;
        if (vec_dot(*answer, *answer) > most * most) {
            *answer = vec_scale(*answer, most / vec_length(*answer));
        }
        solver->safe.items[i] = (SafeMove){.is_on_rail = node->mover && node->mover->is_machine};
    }
    return shv_gauss_seidel_make_safe(solver, &crowd->work->memory, SHORTFALL * crowd->max_move);
}

static void apply_safe_moves(Crowd *crowd, const CrowdOutput *output) {
    const SafeMove *safe = crowd->solver.safe.items;
    double longest = 0;
    bool is_all_pressed = true;
    for (int i = STILL + 1; i < crowd->nodes.count; i++) {
        const CrowdNode *node = &crowd->nodes.items[i];
        longest = greater(longest, vec_span(safe[i].move));
        if (node->mover) {
            CrowdGroup *group = group_at(crowd, i);
            group->made += node->mover->weight * vec_dot(node->guess, safe[i].move);
            is_all_pressed = is_all_pressed && (group->contact_count > 0 || node->speed == 0);
        }
    }
    /* The safe moves count on each other, so they are all made or none is. */
    if (is_all_pressed && longest < STANDSTILL * crowd->max_move) {
        return;
    }
    for (int i = STILL + 1; i < crowd->nodes.count; i++) {
        shv_report_move_pair(output->report, &crowd->work->memory, output->bodies,
                             crowd->nodes.items[i].body, safe[i].move);
    }
}

static void judge_progress(Crowd *crowd) {
    for (int i = 0; i < crowd->groups.count; i++) {
        CrowdGroup *group = &crowd->groups.items[i];
        if (group->wished > 0) {
            const double progress = clamp(group->made / group->wished, 0, 1);
            group->is_jammed = group->weightless_count > group->weight && progress < JAM_PROGRESS;
            group->pace_made = (float)(progress * sqrt(group->wished / group->weight));
        }
    }
}

static void report_pressures(const Crowd *crowd, const CrowdOutput *output) {
    const GaussSeidel *solver = &crowd->solver;
    for (int i = 0; i < solver->contacts.count; i++) {
        const Contact *contact = &solver->contacts.items[i];
        const CrowdGroup *group = group_of_contact(crowd, contact);
        if (contact->force > 0 && group->wished > 0) {
            const double force =
                contact->force / contact->inertia * (group->is_jammed ? JAM_DECAY : 1);
            const CrowdPair *pair = &crowd->pairs.items[i];
            const bool is_in_order = pair->body_a < pair->body_b;
            const Pressure pressure = {.a = is_in_order ? pair->body_a : pair->body_b,
                                       .b = is_in_order ? pair->body_b : pair->body_a,
                                       .pieces = pair->pieces,
                                       .round = crowd->round,
                                       .force = (float)lesser(force, 1e29),
                                       .pace = group->pace_made};
            (void)ARRAY_PUSH(&crowd->work->memory, output->next->pressures, pressure);
        }
    }
}

void shv_crowd_move(Crowd *crowd, const Mover *movers, int count, double share,
                    const CrowdOutput *output) {
    if (shv_crowd_open(crowd, movers, count, share) && shv_crowd_grow(crowd) &&
        measure_groups(crowd) &&
        (!output->small || set_small_groups_aside(crowd, count, output->small)) &&
        solve_crowd(crowd)) {
        shv_crowd_report_hits(crowd, output->report);
        apply_safe_moves(crowd, output);
        judge_progress(crowd);
        report_pressures(crowd, output);
    }
    shv_crowd_close(crowd);
}
