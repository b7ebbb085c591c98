/* The solver alone, on problems whose answers can be worked out on paper. */
#include "support/random.h"
#include "world/props.h"
#include "world/solver/solver.h"

typedef struct Bench {
    Problem problem;
    Solver solver;
    Memory memory;
    Budget budget;
} Bench;

static const shv_vec2 RIGHT = {1, 0};
static const shv_vec2 LEFT = {-1, 0};

static int add_node(Bench *bench, double x, double y, double weight) {
    const Node node = {.wish = {x, y}, .weight = weight};
    assert_true(ARRAY_PUSH(&bench->memory, bench->problem.nodes, node));
    return bench->problem.nodes.count - 1;
}

static void constrain(Bench *bench, int a, int b, shv_vec2 normal, double gap) {
    const Constraint constraint = {.normal = normal, .gap = gap, .a = a, .b = b};
    assert_true(ARRAY_PUSH(&bench->memory, bench->problem.constraints, constraint));
}

static bool solve(Bench *bench) {
    shv_solver_reset(&bench->solver);
    return shv_solve(&bench->solver, &bench->problem, &bench->memory, &bench->budget);
}

#define assert_move(bench, node, x, y)                                                             \
    assert_vector((bench)->problem.nodes.items[node].move, x, y, 1e-8)

static int open_bench(void **state) {
    static Bench bench;
    bench = (Bench){.problem = {.fixed_count = 1, .precision = 1e-10, .tolerance = 1e-6},
                    .budget.limit = 100000000};
    add_node(&bench, 0, 0, 0);
    *state = &bench;
    return 0;
}

static int close_bench(void **state) {
    Bench *bench = *state;
    shv_memory_release_all(&bench->memory);
    return 0;
}

static void a_wall_takes_only_the_part_of_a_wish_that_enters_it(void **state) {
    Bench *bench = *state;
    const int node = add_node(bench, 4, 3, 1);
    constrain(bench, GROUND, node, LEFT, 1);
    assert_true(solve(bench));
    assert_move(bench, node, 1, 3);
    assert_true(fabs(shv_problem_gain(&bench->problem) - (25 - 9)) < 1e-8);
}

/* They meet at the weighted mean of their wishes: (3 * 4 - 1 * 4) / 4. */
static void two_that_meet_share_by_weight(void **state) {
    Bench *bench = *state;
    const int heavy = add_node(bench, 4, 0, 3);
    const int light = add_node(bench, -4, 1, 1);
    /* One constraint is solved in closed form. Saying it twice takes the general method. */
    for (int copies = 1; copies <= 2; copies++) {
        constrain(bench, heavy, light, RIGHT, 0);
        assert_true(solve(bench));
        assert_move(bench, heavy, 2, 0);
        assert_move(bench, light, 2, 1);
    }
}

/* Weights of 1, 0, 1 and 2 move as one, by 4 / (1 + 0 + 1 + 2). The last is out of reach. */
static void a_chain_moves_by_its_total_weight(void **state) {
    Bench *bench = *state;
    const double weights[] = {0, 1, 2, 5};
    int last = add_node(bench, 4, 0, 1);
    for (int i = 0; i < 4; i++) {
        const int next = add_node(bench, 0, 0, weights[i]);
        constrain(bench, last, next, RIGHT, i == 3 ? 2 : 0);
        last = next;
    }
    assert_true(solve(bench));
    for (int node = 1; node <= 5; node++) {
        assert_move(bench, node, node == 5 ? 0 : 1, 0);
    }
    assert_true(bench->problem.constraints.items[2].multiplier > 0);
    assert_true(bench->problem.constraints.items[3].multiplier == 0);
}

/* The weightless one must go 4 along x, and may not come up off the slope y = 3x / 4. */
static void the_weightless_hold_nothing_back_and_move_least(void **state) {
    Bench *bench = *state;
    const int pusher = add_node(bench, 4, 0, 1);
    const int crate = add_node(bench, 0, 0, 0);
    constrain(bench, pusher, crate, RIGHT, 0);
    constrain(bench, GROUND, crate, (shv_vec2){-0.6, 0.8}, 0);
    assert_true(solve(bench));
    assert_move(bench, pusher, 4, 0);
    assert_move(bench, crate, 4, 3);
}

static void fixed_nodes_make_their_wishes_whatever_the_weights(void **state) {
    Bench *bench = *state;
    const int from_left = add_node(bench, 3, 0, 0);
    const int from_below = add_node(bench, 0, 2, 0);
    const int anvil = add_node(bench, -9, -9, 1e6);
    bench->problem.fixed_count = anvil;
    constrain(bench, from_left, anvil, RIGHT, 1);
    constrain(bench, from_below, anvil, (shv_vec2){0, 1}, 0);
    assert_true(solve(bench));
    assert_move(bench, from_left, 3, 0);
    assert_move(bench, from_below, 0, 2);
    assert_move(bench, anvil, 2, 2);
}

static void a_slot_with_no_room_to_spare_is_solved(void **state) {
    Bench *bench = *state;
    const int node = add_node(bench, 4, 3, 1);
    constrain(bench, GROUND, node, RIGHT, 0);
    constrain(bench, GROUND, node, LEFT, 0);
    assert_true(solve(bench));
    assert_move(bench, node, 0, 3);
}

static void a_contradiction_or_a_spent_budget_is_refused(void **state) {
    Bench *bench = *state;
    const int node = add_node(bench, 0, 0, 1);
    constrain(bench, GROUND, node, RIGHT, -1);
    constrain(bench, GROUND, node, LEFT, 0.9);
    assert_false(solve(bench));
    bench->problem.constraints.items[1].gap = 1.1;
    assert_true(solve(bench));
    bench->budget.limit = bench->budget.spent - 1;
    assert_false(solve(bench));
}

/* Karush, Kuhn and Tucker's conditions prove an answer best, whatever method found it. */
static void random_problems_meet_the_conditions_of_an_optimum(void **state) {
    enum { NODES = 30, CONSTRAINTS = 70 };
    Bench *bench = *state;
    Problem *problem = &bench->problem;
    Random random = {1};
    for (int trial = 0; trial < 100; trial++) {
        problem->nodes.count = 1;
        problem->constraints.count = 0;
        for (int i = 1; i < NODES; i++) {
            const shv_vec2 wish = shv_pose_at(0, 0, random_between(&random, 0, 360)).axis;
            add_node(bench, wish.x, wish.y, random_between(&random, 0.5, 4));
        }
        for (int i = 0; i < CONSTRAINTS; i++) {
            const int b = 1 + random_below(&random, NODES - 1);
            const int a = random_below(&random, b);
            const shv_vec2 normal = shv_pose_at(0, 0, random_between(&random, 0, 360)).axis;
            constrain(bench, a, b, normal, random_between(&random, 0, 0.3));
        }
        assert_true(solve(bench));
        const Node *nodes = problem->nodes.items;
        shv_vec2 forces[NODES] = {{0, 0}};
        for (int i = 0; i < CONSTRAINTS; i++) {
            const Constraint *held = &problem->constraints.items[i];
            const double slack = constraint_slack(held, nodes);
            assert_true(slack > -1e-9 && held->multiplier >= 0);
            assert_true(held->multiplier == 0 || slack < 1e-9);
            forces[held->a] = vec_add_scaled(forces[held->a], held->normal, -held->multiplier);
            forces[held->b] = vec_add_scaled(forces[held->b], held->normal, held->multiplier);
        }
        for (int i = 1; i < NODES; i++) {
            const shv_vec2 balanced = vec_add_scaled(nodes[i].wish, forces[i], 1 / nodes[i].mass);
            assert_vector(nodes[i].move, balanced.x, balanced.y, 1e-6);
        }
    }
}

#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, open_bench, close_bench)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(a_wall_takes_only_the_part_of_a_wish_that_enters_it),
        ON_BENCH(two_that_meet_share_by_weight),
        ON_BENCH(a_chain_moves_by_its_total_weight),
        ON_BENCH(the_weightless_hold_nothing_back_and_move_least),
        ON_BENCH(fixed_nodes_make_their_wishes_whatever_the_weights),
        ON_BENCH(a_slot_with_no_room_to_spare_is_solved),
        ON_BENCH(a_contradiction_or_a_spent_budget_is_refused),
        ON_BENCH(random_problems_meet_the_conditions_of_an_optimum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
