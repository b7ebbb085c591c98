#include "base/messages.h"
#include "play/progress.h"

#include <stdlib.h>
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_keeps_the_wins_of_two_windows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
