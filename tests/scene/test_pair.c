#include "base/array.h"
#include "base/messages.h"
#include "scene/pair_read.h"

#include <stdlib.h>
#include <string.h>

static void a_pair_writes_the_line_that_it_read(void **state) {
    (void)state;
    static const char *const lines[] = {
        "{\"a\": {\"shape\": \"box\", \"size\": [0.1, 2], \"position\": [1e-07, 0], \"angle\": "
        "30}, \"b\": {\"shape\": \"sector\", \"radius\": 3, \"spread\": 200, \"position\": [0, "
        "0]}, \"claim\": [-1, 0.30000000000000004]}",
        "{\"a\": {\"shape\": \"capsule\", \"points\": [[0, 0], [1, 1]], \"radius\": 0, "
        "\"position\": [0, 0]}, \"b\": {\"shape\": \"polygon\", \"points\": [[5, 5]], "
        "\"position\": [0, 0]}, \"claim\": null}"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        ShapePair pair;
        assert_true(pair_parse(&pair, lines[i], strlen(lines[i]), &(Problem){0}));
        char *text = pair_text(&pair);
        assert_string_equal(text, lines[i]);
        free(text);
        pair_free(&pair);
    }
    ShapePair pair;
    Problem problem = {0};
    assert_false(pair_parse(&pair, "[]", 2, &problem));
    assert_mentions(problem_text(&problem).chars, "no pair");
}

static void the_lines_that_check_sends_are_pairs(void **state) {
    (void)state;
    static const char *const lines[] = {
        "{\"id\": 1, \"a\": [[0, 0], [4, 0], [0, 3]], \"b\": [[1, -1.5]]}",
        " 3 0 0 4 0 0 3\t1 1 -1.5 \r\n3 0"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        ShapePair pair;
        Problem problem = {0};
        assert_true(pair_parse(&pair, lines[i], strlen(lines[i]), &problem));
        assert_false(problem_is_set(&problem) || problem.warning_count > 0);
        assert_true(pair.a.point_count == 3 && pair.a.points[2].y == 3);
        assert_true(pair.b.point_count == 1 && pair.b.points[0].y == -1.5);
        pair_free(&pair);
    }
    static const char *const refusals[][2] = {
        {"1 0 0 1 5", "a count and that many points"},
        {"1 0 0 1 5 5 5", "a count"},
        {"1 0 0\n1 5 5", "a count"},
        {"1.5 0 0 1 5 5", "a count"},
        {"1 0,5 0 1 5 5", "a count"},
        {"1 0 0 1 nan 5", "a count"},
        {"{\"a\": [[0, 0]], \"b\": [1, 2]}", "b[0]: must be two numbers"}};
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        Problem problem = {0};
        assert_false(pair_parse(&(ShapePair){0}, refusals[i][0], strlen(refusals[i][0]), &problem));
        assert_mentions(problem_text(&problem).chars, refusals[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pair_writes_the_line_that_it_read),
        cmocka_unit_test(the_lines_that_check_sends_are_pairs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
