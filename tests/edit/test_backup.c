/* The backup of unsaved work: when it is written over, and when it goes. */
#include "base/file.h"
#include "base/scratch.h"
#include "edit/document.h"
#include "edit/property.h"
#include "scene/loading.h"
#include "scene/scene_read.h"
#include "scene/scene_write.h"

#include <sys/stat.h>
#include <unistd.h>

static const char BACKUP[] = "scenes/room-unsaved-1.json";

static bool folder_sync_fails;
static int folder_syncs_beside_backup;

/* This takes the place of the C library's. */
int fsync(int fd) {
    struct stat status;
    if (fstat(fd, &status) != 0 || !S_ISDIR(status.st_mode)) {
        return fdatasync(fd);
    }
    folder_syncs_beside_backup += file_exists(BACKUP);
    errno = EIO;
    return folder_sync_fails ? -1 : 0;
}

static void the_folder_is_synced_before_the_backup_is_deleted(void **state) {
    (void)state;
    Problem problem = {0};
    Scene scene = scene_from("{\"player\": {\"shape\": \"circle\", \"radius\": 20}}");
    assert_true(scene_save(&scene, "room.json", &problem));
    Document *document = document_create(&scene, "room.json", NULL, "./");
    scene_free(&scene);
    document->saved_revision--; /* as if it had been edited */
    assert_true(document_back_up(document, &problem));

    folder_sync_fails = true;
    assert_int_equal(document_save(document, &problem), SAVED_NOT);
    assert_true(file_exists(BACKUP));

    folder_sync_fails = false;
    folder_syncs_beside_backup = 0;
    assert_int_equal(document_save(document, &problem), SAVED_AS_EXPECTED);
    assert_int_equal(folder_syncs_beside_backup, 1);
    assert_false(file_exists(BACKUP));
    document_destroy(document);
}

static Document *open_file(const char *path) {
    Scene scene;
    assert_true(scene_load(&scene, path, &(Problem){0}));
    Document *document = document_create(&scene, path, NULL, "./");
    scene_free(&scene);
    return document;
}

static void resize_player(Document *document, double radius) {
    const Item item = {ROLE_PLAYER, 0};
    const Piece player = draft_piece(document->draft, item);
    const Piece resized = property_set(&player, PROPERTY_RADIUS, radius);
    assert_int_equal(draft_replace(document->draft, item, &resized), REFUSAL_NONE);
    assert_true(document_back_up(document, &(Problem){0}));
}

static double radius_in(const char *path) {
    Scene scene;
    assert_true(scene_load(&scene, path, &(Problem){0}));
    const double radius = scene.player.radius;
    scene_free(&scene);
    return radius;
}

static void leave_a_backup_of(const char *path) {
    put_file(path, "{\"player\": {\"shape\": \"circle\", \"radius\": 20}}");
    Document *document = open_file(path);
    resize_player(document, 21);
    document_destroy(document);
}

static void a_backup_opens_as_unsaved_work(void **state) {
    (void)state;
    const char *backup = "scenes/v1.5 room-2-unsaved-1.json";
    leave_a_backup_of("v1.5 room-2.json");
    Document *document = open_file(backup);
    assert_false(document_is_saved(document));
    assert_string_equal(document->file.chars, "");
    assert_string_equal(document->stem, "v1.5 room-2");
    resize_player(document, 22);
    assert_true(radius_in(backup) == 22);
    assert_int_equal(
        document_save_as(document, &(Path){"./scenes/hall.json"}, false, &(Problem){0}),
        SAVED_AS_EXPECTED);
    assert_false(file_exists(backup));
    document_destroy(document);
}

static void two_windows_on_one_backup_both_keep_their_work(void **state) {
    (void)state;
    leave_a_backup_of("room.json");
    Document *first = open_file(BACKUP);
    Document *second = open_file(BACKUP);
    Document *third = open_file(BACKUP);
    resize_player(first, 30);
    resize_player(second, 40);
    assert_int_equal(document_save(third, &(Problem){0}), SAVED_AS_EXPECTED);
    assert_true(radius_in(BACKUP) == 30);
    assert_true(radius_in("scenes/room-unsaved-2.json") == 40);
    document_destroy(first);
    document_destroy(second);
    document_destroy(third);
}

static void a_backup_that_was_changed_by_hand_is_an_ordinary_file(void **state) {
    (void)state;
    leave_a_backup_of("room.json");
    put_file(BACKUP, "{\"player\": {\"shape\": \"circle\", \"radius\": 9}, \"note\": 1}");
    Document *document = open_file(BACKUP);
    assert_true(document_is_saved(document));
    resize_player(document, 30);
    assert_int_equal(document_save(document, &(Problem){0}), SAVED_AS_COPY);
    assert_true(radius_in(BACKUP) == 9);
    document_destroy(document);
}

static void a_backup_that_the_user_deletes_stays_deleted(void **state) {
    (void)state;
    leave_a_backup_of("room.json");
    Document *document = open_file(BACKUP);
    const Path backup = document->backup;
    assert_int_equal(unlink(backup.chars), 0);
    document_note_deleted(document, backup.chars);
    assert_false(document_is_saved(document));
    assert_string_equal(document_holder(document), "");
    document_destroy(document);
    assert_false(file_exists(BACKUP));
}

static void work_is_kept_when_another_window_changes_or_deletes_its_backup(void **state) {
    (void)state;
    leave_a_backup_of("room.json");
    Document *first = open_file(BACKUP);
    Document *second = open_file(BACKUP);
    resize_player(second, 40);
    document_destroy(first);
    assert_true(radius_in("scenes/room-unsaved-2.json") == 21);
    assert_int_equal(unlink(BACKUP), 0);
    document_destroy(second);
    assert_true(radius_in(BACKUP) == 40);
}

static void a_level_that_another_window_saves_over_is_no_longer_saved(void **state) {
    (void)state;
    put_file("room.json", "{\"player\": {\"shape\": \"circle\", \"radius\": 20}}");
    Document *first = open_file("room.json");
    Document *second = open_file("room.json");
    resize_player(second, 40);
    assert_int_equal(document_save(second, &(Problem){0}), SAVED_AS_EXPECTED);
    document_look_again(first);
    assert_false(document_is_saved(first));
    assert_false(document_needs_backup(first));
    assert_int_equal(document_save(first, &(Problem){0}), SAVED_AS_COPY);
    assert_true(document_is_saved(first));
    assert_true(radius_in("room.json") == 40);
    document_destroy(first);
    document_destroy(second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_folder_is_synced_before_the_backup_is_deleted),
        SCRATCH_TEST(a_backup_opens_as_unsaved_work),
        SCRATCH_TEST(two_windows_on_one_backup_both_keep_their_work),
        SCRATCH_TEST(a_backup_that_was_changed_by_hand_is_an_ordinary_file),
        SCRATCH_TEST(a_backup_that_the_user_deletes_stays_deleted),
        SCRATCH_TEST(work_is_kept_when_another_window_changes_or_deletes_its_backup),
        SCRATCH_TEST(a_level_that_another_window_saves_over_is_no_longer_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
