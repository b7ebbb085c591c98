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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pair_writes_the_line_that_it_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
