/* The small formats: KEYS, pairs, numbers, filled-in text and progress. */
#include "playing.h"

#include "base/array.h"
#include "base/json_write.h"
#include "play/progress.h"
#include "scene/pair.h"
#include "scene/pair_read.h"
#include "support/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void keys_give_steps(void **state) {
    (void)state;
    Script script;
    assert_true(
        script_parse(&script, " right:60 1\tRight+up:30\r\nwait:5 space+q:2 ", &(Problem){0}));
    const ScriptStep expected[] = {{KEY_BIT(KEY_RIGHT), 60},
                                   {KEY_BIT(KEY_1), 0},
                                   {KEY_BIT(KEY_RIGHT) | KEY_BIT(KEY_UP), 30},
                                   {0, 5},
                                   {KEY_BIT(KEY_SPACE) | KEY_BIT(KEY_Q), 2}};
    assert_int_equal(script.count, COUNT_OF(expected));
    assert_memory_equal(script.steps, expected, sizeof expected);
    script_free(&script);
}

static void bad_keys_name_the_word(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"m rigth:5", "word 2 (rigth:5): there is no key \"rigth\"; the nearest is \"right\""},
        {"left", "as in \"left:30\""},
        {"wait", "how many ticks"},
        {"up:", "whole number"},
        {"up:-1", "whole number"},
        {"up:1.5", "whole number"},
        {"up+:1", "name is missing"},
        {":1", "name is missing"},
        {"up:99999999999999999999", "limit"},
        {"up:6000000 up:6000000", "word 2"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Script script;
        Problem problem = {0};
        assert_false(script_parse(&script, cases[i][0], &problem));
        const Text message = problem_text(&problem);
        assert_mentions(message.chars, cases[i][1]);
    }
}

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
    assert_mentions(problem.cause, "no pair");
}

static void numbers_read_back_to_the_same_double(void **state) {
    (void)state;
    Random random = {7};
    for (int i = 0; i < 20000; i++) {
        const double value =
            ldexp(random_between(&random, -1, 1), random_below(&random, 200) - 100);
        const NumberText text = number_text(value);
        assert_true(strtod(text.chars, NULL) == value);
    }
    const NumberText texts[] = {number_text(0.1), number_text(-4), number_text(NAN)};
    assert_string_equal(texts[0].chars, "0.1");
    assert_string_equal(texts[1].chars, "-4");
    assert_string_equal(texts[2].chars, "null");
}

static void filled_in_values_stay_plain_text(void **state) {
    (void)state;
    TextId id = 0;
    while (!strstr(text_get(LANGUAGE_ENGLISH, id), "{0}")) {
        id++;
    }
    const Text text = TEXT_FORMAT(LANGUAGE_ENGLISH, id, "%s {1}", "second");
    assert_mentions(text.chars, "%s {1}");

    char cut[6];
    assert_int_equal(text_copy(cut, sizeof cut, "가나", strlen("가나")), strlen("가"));
    assert_string_equal(cut, "가");

    Language language = LANGUAGE_ENGLISH;
    assert_false(language_find("kok_IN", &language));
    assert_true(language_find("ko_KR.UTF-8", &language));
    assert_int_equal(language, LANGUAGE_KOREAN);
}

static void progress_keeps_the_wins_of_two_windows(void **state) {
    (void)state;
    char folder[] = "/tmp/shove-progress-XXXXXX";
    assert_non_null(mkdtemp(folder));
    Problem problem = {0};
    Progress first;
    Progress second;
    assert_true(progress_load(&first, folder, &problem) &&
                progress_load(&second, folder, &problem));
    assert_true(progress_add(&first, builtin_find("ramp"), folder, &problem));
    assert_true(progress_add(&second, builtin_find("hook"), folder, &problem));
    assert_true(progress_load(&first, folder, &problem));
    assert_true(progress_has(&first, builtin_find("ramp")) &&
                progress_has(&first, builtin_find("hook")));
    assert_false(progress_has(&first, builtin_find("sword")));

    char path[64];
    snprintf(path, sizeof path, "%s/progress.json", folder);
    assert_int_equal(unlink(path) + rmdir(folder), 0);
    assert_false(progress_add(&first, builtin_find("sword"), folder, &problem));
    assert_true(progress_has(&first, builtin_find("sword")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_give_steps),
        cmocka_unit_test(bad_keys_name_the_word),
        cmocka_unit_test(a_pair_writes_the_line_that_it_read),
        cmocka_unit_test(numbers_read_back_to_the_same_double),
        cmocka_unit_test(filled_in_values_stay_plain_text),
        cmocka_unit_test(progress_keeps_the_wins_of_two_windows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
