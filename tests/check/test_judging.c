/* What `shove check` reads as an answer, and how it waits for a program to start. */
#include "base/array.h"
#include "check/check.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>

static Answer answer_of(const char *line) { return answer_read(line, strlen(line)); }

static void a_plain_print_of_a_vector_is_read(void **state) {
    (void)state;
    static const char *const lines[] = {"[1.5, -2]",
                                        "1.5 -2",
                                        "(1.5, -2.0)",
                                        "1.5, -2",
                                        "1.5,-2",
                                        "1.5\t-2\r",
                                        "[ 1.5 -2. ]",
                                        "(np.float64(1.5), np.float64(-2.0))",
                                        "<Vector2(1.5, -2)>",
                                        "{ x: 1.5, y: -2 }",
                                        "{\"x\": 1.5, \"y\": -2}",
                                        "{'x': 1.5, 'y': -2}",
                                        "&{1.5 -2}",
                                        "Some(Vec2 { x: 1.5, y: -2.0 })",
                                        "<1.5, -2>",
                                        "{X=1.5, Y=-2}",
                                        "Optional[Point2D.Double[15E-1, -2.0]]",
                                        "Just (1.5,-2.0)"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const Answer answer = answer_of(lines[i]);
        if (answer.fault != FAULT_NONE || answer.claim.vector.x != 1.5 ||
            answer.claim.vector.y != -2) {
            fail_msg("%s is misread", lines[i]);
        }
    }
    assert_int_equal(answer_of("(nan, -inf)").fault, FAULT_NOT_FINITE);
    assert_int_equal(answer_of("[ Infinity, NaN ]").fault, FAULT_NOT_FINITE);
}

static void a_plain_print_of_nothing_or_of_a_boolean_is_read(void **state) {
    (void)state;
    static const char *const misses[] = {"null",           "None",  "nil",       "nil\tnil",
                                         "<nil>",          "NULL",  "undefined", "nothing",
                                         "Optional.empty", "False", "0"};
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        assert_int_equal(answer_of(misses[i]).claim.kind, CLAIM_MISS);
    }
    static const char *const hits[] = {"true", "True", "TRUE", "1"};
    for (size_t i = 0; i < COUNT_OF(hits); i++) {
        const Answer answer = answer_of(hits[i]);
        assert_true(answer.is_yes_or_no && answer.claim.kind == CLAIM_VECTOR);
    }
}

static void what_would_need_a_guess_is_no_answer(void **state) {
    (void)state;
    static const char *const lines[] = {
        "1.5",          "1 2 3",         "0,6 0,8", "1-2",       "1.2.3",
        "[1, 2",        "1, 2]",         "[]",      "depth 1 2", "{ y: 1, x: 2 }",
        "(True, 1, 2)", "True False",    "None 1",  "Nonesuch",  "1px 2px",
        "(1+2j)",       "table: 0x55d0", "\"x"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (answer_of(lines[i]).fault != FAULT_RUBBISH) {
            fail_msg("%s is taken for an answer", lines[i]);
        }
    }
}

/* Every start counts as slow, so that the tests need not wait for one that is. */
static bool check_script(Check *check, const char *script, double longest_start, Problem *problem) {
    char *const command[] = {"sh", "-c", (char *)script, NULL};
    *check = (Check){
        .program = {.command = command, .problem = problem, .longest_start = longest_start}};
    const bool done = check_run(check, 1, 1);
    check->program.command = NULL;
    return done;
}

static void a_slow_start_is_no_hang(void **state) {
    (void)state;
    Check check;
    Problem problem = {0};
    /* The one pair is a hit. The sleep is longer than any wait for a program that starts at once.
     */
    assert_true(check_script(&check, "sleep 4; sed 's/.*/true/'", 600, &problem));
    assert_int_equal(check_wrong_count(&check), 0);
    assert_int_equal(check.bare_hits, 1);
}

static void a_program_that_never_starts_is_not_blamed_on_a_pair(void **state) {
    (void)state;
    Check check;
    Problem problem = {0};
    assert_false(check_script(&check, "sleep 600", 0.1, &problem));
    assert_non_null(strstr(problem_text(&problem).chars, "does not start"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_print_of_a_vector_is_read),
        cmocka_unit_test(a_plain_print_of_nothing_or_of_a_boolean_is_read),
        cmocka_unit_test(what_would_need_a_guess_is_no_answer),
        cmocka_unit_test(a_slow_start_is_no_hang),
        cmocka_unit_test(a_program_that_never_starts_is_not_blamed_on_a_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
