#include "base/json_write.h"
#include "base/messages.h"
#include "support/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_read_back_to_the_same_double),
        cmocka_unit_test(filled_in_values_stay_plain_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
