#include "base/file.h"
#include "base/scratch.h"
#include "play/progress.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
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

static void a_damaged_file_is_copied_once_before_it_is_saved_over(void **state) {
    (void)state;
    static const char stray_comma[] = "{\"won\": [\"sword\",]}";
    static const char wrong_type[] = "{\"won\": \"sword\"}";
    Problem problem = {0};
    Progress progress;
    put_file("progress.json", stray_comma);
    assert_true(progress_load(&progress, ".", &problem));
    assert_string_equal(progress.damaged_copy, "progress-damaged-1.json");
    assert_mentions(progress.damage.in[LANGUAGE_ENGLISH].chars, "progress.json: line 1");
    assert_true(progress_add(&progress, builtin_find("ramp"), ".", &problem));
    assert_int_equal(scratch_count(), 2);

    put_file("progress.json", wrong_type); /* while the game runs */
    assert_true(progress_add_lesson(&progress, LESSON_HIT, ".", &problem));
    assert_string_equal(progress.damaged_copy, "progress-damaged-2.json");
    assert_file_holds("progress-damaged-1.json", stray_comma);
    assert_file_holds("progress-damaged-2.json", wrong_type);
    assert_true(progress_load(&progress, ".", &problem));
    assert_true(progress_has(&progress, builtin_find("ramp")));
    assert_string_equal(progress.damaged_copy, "");
}

static void a_file_that_cannot_be_copied_is_not_saved_over(void **state) {
    (void)state;
    scratch_drop_privileges();
    Problem problem = {0};
    Progress progress = {0};
    put_file("progress.json", "{,");
    assert_int_equal(chmod("progress.json", 0200), 0);
    assert_false(progress_add(&progress, builtin_find("ramp"), ".", &problem));
    assert_int_equal(chmod("progress.json", 0600) + chmod(".", 0555), 0);
    assert_false(progress_add(&progress, builtin_find("ramp"), ".", &problem));
    assert_file_holds("progress.json", "{,");
}

static void what_another_version_wrote_is_kept(void **state) {
    (void)state;
    put_file("progress.json", "{\"won\": [\"maze\"], \"lessons\": [\"sat\"], \"theme\": \"dark\"}");
    assert_true(progress_add(&(Progress){0}, builtin_find("ramp"), ".", &(Problem){0}));
    assert_file_holds("progress.json",
                      "{\n  \"won\": [\n    \"maze\",\n    \"ramp\"\n  ],\n"
                      "  \"lessons\": [\n    \"sat\"\n  ],\n  \"theme\": \"dark\"\n}");
}

static void every_built_in_scene_has_a_bit(void **state) {
    (void)state;
    assert_in_range(builtin_count, 1, CHAR_BIT * sizeof(Progress){0}.won);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_keeps_the_wins_of_two_windows),
        cmocka_unit_test(a_file_with_no_lessons_keeps_its_wins_and_gains_them_by_id),
        SCRATCH_TEST(a_damaged_file_is_copied_once_before_it_is_saved_over),
        SCRATCH_TEST(a_file_that_cannot_be_copied_is_not_saved_over),
        SCRATCH_TEST(what_another_version_wrote_is_kept),
        cmocka_unit_test(every_built_in_scene_has_a_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
