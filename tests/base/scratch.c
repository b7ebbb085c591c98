#include "base/scratch.h"

#include "base/file.h"

#include <ftw.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534, MOST_OPEN_FOLDERS = 8 };

static Path folder, folder_before;

int scratch_enter(void **state) {
    (void)state;
    folder = (Path){"/tmp/shove-test-XXXXXX"};
    return !getcwd(folder_before.chars, PATH_CAPACITY) || !mkdtemp(folder.chars) ||
           chdir(folder.chars) != 0 || chmod(".", 0777) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int scratch_leave(void **state) {
    (void)state;
    return seteuid(getuid()) != 0 || chmod(".", 0700) != 0 || chdir(folder_before.chars) != 0 ||
           nftw(folder.chars, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) != 0;
}

void scratch_drop_privileges(void) {
    if (getuid() == 0) {
        assert_int_equal(chown(".", NOBODY, NOBODY), 0);
        assert_int_equal(seteuid(NOBODY), 0);
    }
}

void put_file(const char *path, const char *text) {
    Problem problem = {0};
    if (!file_save(path, text, strlen(text), &problem)) {
        fail_with(&problem);
    }
}

void assert_file_holds(const char *path, const char *text) {
    char *held = file_read(path, &(size_t){0}, &(Problem){0});
    assert_non_null(held);
    assert_string_equal(held, text);
    free(held);
}

static void count_name(void *context, const char *name) {
    *(size_t *)context += strcmp(name, ".") != 0 && strcmp(name, "..") != 0;
}

size_t scratch_count(void) {
    size_t count = 0;
    os_list_folder("./", count_name, &count);
    return count;
}
