#include "base/file.h"
#include "base/messages.h"
#include "play/progress.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static void a_file_with_no_lessons_keeps_its_wins_and_gains_them_by_id(void **state) {
    (void)state;
    char folder[] = "/tmp/shove-progress-XXXXXX";
    assert_non_null(mkdtemp(folder));
    char path[64];
    snprintf(path, sizeof path, "%s/progress.json", folder);
    static const char old[] = "{\"won\": [\"sword\"]}";
    Problem problem = {0};
    Progress first;
    assert_true(file_save(path, old, strlen(old), &problem));
    assert_true(progress_load(&first, folder, &problem));
    assert_false(first.knows_course);

    Progress second = first;
    assert_true(progress_add_lesson(&first, LESSON_HIT, folder, &problem));
    assert_true(progress_add_lesson(&second, LESSON_EPA, folder, &problem));
    assert_true(progress_load(&first, folder, &problem));
    assert_true(first.knows_course && progress_has(&first, builtin_find("sword")));
    assert_true(progress_has_lesson(&first, LESSON_EPA));
    assert_int_equal(progress_next_lesson(&first), LESSON_SUPPORT);
    char *text = file_read(path, &(size_t){0}, &problem);
    assert_mentions(text, "\"epa\"");
    free(text);
    assert_int_equal(unlink(path) + rmdir(folder), 0);
}

static void every_built_in_scene_has_a_bit(void **state) {
    (void)state;
    assert_in_range(builtin_count, 1, CHAR_BIT * sizeof(Progress){0}.won);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_keeps_the_wins_of_two_windows),
        cmocka_unit_test(a_file_with_no_lessons_keeps_its_wins_and_gains_them_by_id),
        cmocka_unit_test(every_built_in_scene_has_a_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
