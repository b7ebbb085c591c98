/* The backup of unsaved work goes only once the saved file would outlive a power cut. */
#include "base/file.h"
#include "base/scratch.h"
#include "edit/document.h"
#include "scene/loading.h"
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

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_folder_is_synced_before_the_backup_is_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
