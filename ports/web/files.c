/* Takes the place of src/base/file_save.c and src/base/os/posix/files.c. Each of the user's files
 * is an item of the browser's storage, read and written when the game asks: a tab keeps no copy
 * that could go stale. Any other file, such as one that was dropped, is in memory and only read. */
#include "base/file.h"
#include "base/os/os.h"
#include "page.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* The file in memory through which the page hands over an item. */
static const char FETCHED[] = "/fetched";

static bool or_else(bool succeeded, int error) {
    errno = succeeded ? errno : error;
    return succeeded;
}

int os_open(const char *path, OsAccess access) {
    if (!or_else(access == OS_READ, EROFS)) {
        return -1;
    }
    return open(page_fetch(path, FETCHED) ? FETCHED : path, O_RDONLY);
}

int os_duplicate(int file) { return dup(file); }

ptrdiff_t os_read(int file, void *bytes, size_t size) { return read(file, bytes, size); }

bool os_seek(int file, uint64_t place) { return lseek(file, (off_t)place, SEEK_SET) >= 0; }

bool os_close(int file) { return close(file) == 0; }

/* An item's size is left out, as storage holds far less than any limit. */
OsStatus os_status(const char *path) {
    const double written = page_written(path);
    struct stat about;
    if (written >= 0) {
        return (OsStatus){OS_FILE, .written = written};
    }
    return stat(path, &about) == 0 ? (OsStatus){S_ISREG(about.st_mode) ? OS_FILE : OS_FOLDER,
                                                .size = (uint64_t)about.st_size}
                                   : (OsStatus){.kind = OS_MISSING};
}

bool os_real_path(const char *path, Path *real) {
    return file_exists(path) && path_set(real, path);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): other systems change it */
void os_use_slashes(char *path) { (void)path; }

bool os_rename(const char *from, const char *to) { return or_else(page_move(from, to), ENOSPC); }

bool os_remove(const char *path) { return or_else(page_remove(path), ENOENT); }

void os_list_folder(const char *folder, void (*visit)(void *context, const char *name),
                    void *context) {
    size_t size = 0;
    char *names = file_read(folder, &size, &(Problem){0});
    for (char *name = names, *end = NULL; name && (end = strchr(name, '/')); name = end + 1) {
        *end = '\0';
        visit(context, name);
    }
    free(names);
}

bool file_save(const char *path, const void *bytes, size_t size, Problem *problem) {
    problem->file = path;
    problem->line = 0;
    return or_else(page_store(path, bytes, size), ENOSPC) ||
           problem_from_errno(problem, TEXT_FILE_NOT_WRITTEN);
}

/* Storage has no lock, so writing here would hold the name no better than the save that follows.
 * If two tabs take one name in the same instant, the one that loses hears of it, and looks again.
 */
bool file_claim(const char *path) { return or_else(!file_exists(path), EEXIST); }

/* A folder is only the start of its files' keys. */
bool file_make_folder(const char *folder) {
    (void)folder;
    return true;
}
