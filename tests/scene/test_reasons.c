/* What is said of bad input, in each language. */
#include "base/array.h"
#include "base/json_parse.h"
#include "base/messages.h"
#include "scene/scene_read.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define PLAYER "\"player\": {\"shape\": \"box\", \"size\": [40, 40]}"

static Words words_for(const char *text) {
    Scene scene;
    Problem problem = {0};
    const bool parsed = scene_parse(&scene, text, strlen(text), &problem);
    scene_free(&scene);
    return parsed ? problem_warnings(&problem) : problem_words(&problem);
}

static void a_syntax_error_names_the_mistake_that_was_made(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{\"a\": 1\n \"b\": 2}", "line 1: column 8: a: a comma is missing here"},
        {"{\"a\": \"x\" \"a key \\\" that is too long for jansson to quote\": 2}",
         "column 10: a: a comma is missing"},
        {"{\"a\": [{}\n\n{}]}", "line 1: column 10: a[0]: a comma is missing"},
        {"{\"a\": [[0, 0][1, 1]]}", "a[0]: a comma is missing"},
        {"{\"a\": [1 -2]}", "a[0]: a comma is missing"},
        {"{\"a\": [1, 2}", "a comma or ']' must come here"},
        {"{\"a\": {\"b\": 1]}", "a comma or '}' must come here"},
        {"{\"a\": 5px}", "numbers are written as"},
        {"{\"a\" 1}", "a colon must follow the key"},
        {"{a: 1}", "a key in double quotes must come here"},
        {"{\"a\": 1,5}", "a decimal point"},
        {"{\"a\": .5}", "numbers are written as"},
        {"{\"a\": +5}", "numbers are written as"},
        {"{\"a\": 05}", "numbers are written as"},
        {"{\"a\": 1.2.3}", "numbers are written as"},
        {"{\"a\": -Infinity}", "must be a finite number"},
        {"{\"a\": True}", "a value must come here"},
        {"{\"a\": [1,]}", "no comma before a closing bracket"},
        {"{“a”: 1}", "straight ones"},
        {"{\xC2\xA0}", "no-break"},
        {"{\"a\": \"x,\n\"b\": 1}", "closing quote"},
        {"{\"a\": \"C:\\dir\"}", "bad escape"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_mentions(words_for(cases[i][0]).in[LANGUAGE_ENGLISH].chars, cases[i][1]);
    }
}

static void each_part_of_a_reason_is_translated(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"{\"a\": 1\n \"b\": 2}", "1행: 8열: a: 여기에 쉼표가 빠졌습니다"},
        {"{\"version\": \"2\"}", "version: 필요한 값은 숫자입니다. 지금은 문자열입니다"},
        {"{\"solution\": \"up:1 up:\"}",
         "solution: 2번째 단어(up:): 콜론 뒤에는 틱 수를 정수로 적어야 합니다"},
        {"{" PLAYER ", \"goal\": 1}",
         "goal: 알 수 없는 \"goal\" 키를 무시합니다. 가장 비슷한 키는 \"goals\"입니다"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(words_for(cases[i][0]).in[LANGUAGE_KOREAN].chars, cases[i][1]);
    }
    Scene scene;
    Problem problem = {0};
    assert_false(scene_load(&scene, "no/such.json", &problem));
    assert_string_equal(problem_words(&problem).in[LANGUAGE_KOREAN].chars,
                        "no/such.json: 열 수 없습니다: 그런 파일이나 폴더가 없습니다");
}

/* Keys and values are quoted as they are, but two small words in a row are English prose. */
static void assert_no_english(const char *korean) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz";
    for (const char *space = strchr(korean, ' '); space; space = strchr(space + 1, ' ')) {
        if (strspn(space - 1, letters) > 0 && strspn(space + 1, letters) > 0) {
            fail_msg("there is English in \"%s\"", korean);
        }
    }
}

static void no_slip_in_a_scene_is_answered_in_english(void **state) {
    (void)state;
    char text[] =
        "{\"version\":2,\"gravity\":9,\"allow\":[\"q\"],\"solution\":\"up:1\",\"player\":{"
        "\"shape\":\"sector\",\"radius\":11,\"spread\":1e2,\"max_slope\":45,\"rank\":100},"
        "\"objects\":[{\"mode\":\"ghost\",\"shape\":\"polygon\",\"loop\":true,\"spin\":1e2,"
        "\"points\":[[0,0],[5,0],[5,5],[10,50],[0,5]],\"path\":[[1,1]]}]}";
    assert_string_equal(words_for(text).in[LANGUAGE_KOREAN].chars, "");
    size_t refusals = 0;
    for (char *at = text; *at; at++) {
        const char right = *at;
        for (const char *slip = "09-.,:\"'/[]{}x\n\xFF"; *slip; slip++) {
            *at = *slip;
            const Words words = words_for(text);
            assert_no_english(words.in[LANGUAGE_KOREAN].chars);
            refusals += !words_is_empty(&words);
        }
        *at = right;
    }
    assert_true(refusals > 10 * sizeof text);
}

static void statuses_read_as_the_library_has_them(void **state) {
    (void)state;
    for (shv_status status = SHV_OK; status <= SHV_WRITE_FAILED; status++) {
        assert_string_equal(words_of_status(status).in[LANGUAGE_ENGLISH].chars,
                            shv_status_text(status));
    }
}

static void several_misspelt_keys_are_named(void **state) {
    (void)state;
    Text said = words_for("{" PLAYER ", \"nmae\": 1, \"gaols\": 1}").in[LANGUAGE_ENGLISH];
    assert_mentions(said.chars, "\"name\"\ngaols: ");
    assert_null(strstr(said.chars, "more"));

    said = words_for("{" PLAYER ", \"a\": 1, \"b\": 1, \"c\": 1, \"d\": 1, \"e\": 1}")
               .in[LANGUAGE_ENGLISH];
    assert_mentions(said.chars, "\nc: ");
    assert_mentions(said.chars, "(and 2 more)");

    said = words_for("{\"player\": {\"shape\": \"circle\", \"raduis\": 1}}").in[LANGUAGE_ENGLISH];
    assert_mentions(said.chars, "player.radius: is missing; give a number\nplayer.raduis: unknown");
}

static size_t allocations_left;

static void *scarce_malloc(size_t size) {
    if (allocations_left == 0) {
        errno = ENOMEM;
        return NULL;
    }
    allocations_left--;
    return malloc(size);
}

static void running_out_of_memory_anywhere_in_parsing_says_so(void **state) {
    (void)state;
    json_set_alloc_funcs(scarce_malloc, free);
    size_t allowed = 0;
    for (;; allowed++) {
        allocations_left = allowed;
        const Words words = words_for("{" PLAYER "}");
        if (words_is_empty(&words)) {
            break;
        }
        assert_string_equal(words.in[LANGUAGE_ENGLISH].chars, "out of memory");
    }
    json_set_alloc_funcs(malloc, free);
    assert_true(allowed > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_syntax_error_names_the_mistake_that_was_made),
        cmocka_unit_test(each_part_of_a_reason_is_translated),
        cmocka_unit_test(no_slip_in_a_scene_is_answered_in_english),
        cmocka_unit_test(statuses_read_as_the_library_has_them),
        cmocka_unit_test(several_misspelt_keys_are_named),
        cmocka_unit_test(running_out_of_memory_anywhere_in_parsing_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
