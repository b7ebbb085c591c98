#include "base/array.h"
#include "base/messages.h"
#include "scene/keys.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_give_steps),
        cmocka_unit_test(bad_keys_name_the_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
