/* Saving changes a file's content, and nothing else about it. */
#include "base/file.h"
#include "base/scratch.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

enum { OTHER_USER = 1234, OTHER_GROUP = 4321 };

static struct stat status_of(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status;
}

static void assert_refused(const char *path, const char *text, int cause) {
    Problem problem = {0};
    assert_false(file_save(path, text, strlen(text), &problem));
    assert_string_equal(problem.file, path);
    assert_mentions(problem_text(&problem).chars, strerror(cause));
}

static void a_chain_of_links_is_followed_even_to_nothing(void **state) {
    (void)state;
    assert_true(file_make_folder("links/deep"));
    assert_int_equal(symlink("links/second", "first") + symlink("deep/file", "links/second"), 0);
    put_file("first", "one");
    assert_file_holds("links/deep/file", "one");
    put_file("first", "two");
    assert_file_holds("links/deep/file", "two");
    assert_true(S_ISLNK(status_of("first").st_mode) && S_ISLNK(status_of("links/second").st_mode));

    assert_int_equal(symlink("loop", "loop") + symlink("nowhere/file", "lost"), 0);
    assert_refused("loop", "text", ELOOP);
    assert_refused("lost", "text", ENOENT);
    assert_true(S_ISLNK(status_of("lost").st_mode));
}

static void hard_links_stay_one_file(void **state) {
    (void)state;
    put_file("file", "the longer text");
    assert_int_equal(link("file", "twin"), 0);
    put_file("file", "short");
    assert_file_holds("twin", "short");
    assert_int_equal(scratch_count(), 2);
}

static void the_owner_group_and_mode_are_kept(void **state) {
    (void)state;
    if (geteuid() != 0) {
        skip(); /* only root can give a file away */
    }
    put_file("file", "old");
    assert_int_equal(chown("file", OTHER_USER, OTHER_GROUP) + chmod("file", 0646), 0);
    const ino_t before = status_of("file").st_ino;
    put_file("file", "by root");
    assert_int_not_equal(status_of("file").st_ino, before); /* so it was atomic */
    scratch_drop_privileges();
    put_file("file", "by a third user");
    assert_file_holds("file", "by a third user");
    assert_int_equal(status_of("file").st_uid, OTHER_USER);
    assert_int_equal(status_of("file").st_gid, OTHER_GROUP);
    assert_int_equal(status_of("file").st_mode & 07777, 0646);
    assert_int_equal(scratch_count(), 1);
}

static void extended_attributes_are_kept(void **state) {
    (void)state;
    put_file("file", "old");
    if (setxattr("file", "user.tag", "red", 3, 0) != 0) {
        skip(); /* this file system has none */
    }
    put_file("file", "new");
    assert_file_holds("file", "new");
    assert_int_equal(getxattr("file", "user.tag", NULL, 0), 3);
}

static void the_file_decides_whether_it_can_be_saved_and_not_its_folder(void **state) {
    (void)state;
    scratch_drop_privileges();
    put_file("open", "old");
    put_file("locked", "old");
    assert_int_equal(chmod("locked", 0444), 0);
    assert_refused("locked", "new", EACCES);
    assert_file_holds("locked", "old");

    assert_int_equal(chmod(".", 0555), 0);
    put_file("open", "new and longer");
    assert_file_holds("open", "new and longer");
    assert_refused("absent", "new", EACCES);
}

static void assert_kept_when_room_runs_out(const char *path, const char *old) {
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max});
    Problem problem = {0};
    const bool saved = file_save(path, "0123456789", 10, &problem);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_mentions(problem_text(&problem).chars, strerror(EFBIG));
    assert_file_holds(path, old);
}

static void a_save_that_fails_half_way_leaves_the_old_content(void **state) {
    (void)state;
    scratch_drop_privileges();
    put_file("short", "old");
    put_file("long", "old, and longer than the new");
    assert_kept_when_room_runs_out("short", "old");
    assert_int_equal(scratch_count(), 2);
    assert_int_equal(chmod(".", 0555), 0);
    assert_kept_when_room_runs_out("short", "old");
    assert_kept_when_room_runs_out("long", "old, and longer than the new");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_chain_of_links_is_followed_even_to_nothing),
        SCRATCH_TEST(hard_links_stay_one_file),
        SCRATCH_TEST(the_owner_group_and_mode_are_kept),
        SCRATCH_TEST(extended_attributes_are_kept),
        SCRATCH_TEST(the_file_decides_whether_it_can_be_saved_and_not_its_folder),
        SCRATCH_TEST(a_save_that_fails_half_way_leaves_the_old_content),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
