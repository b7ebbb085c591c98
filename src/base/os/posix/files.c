#include "base/os/os.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif
#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MOST_LINKS = 40 };

int os_open(const char *path, OsAccess access) {
    static const int flags[] = {[OS_READ] = O_RDONLY,
                                [OS_WRITE] = O_WRONLY,
                                [OS_UPDATE] = O_RDWR,
                                [OS_APPEND] = O_WRONLY | O_APPEND,
                                [OS_REPLACE] = O_WRONLY | O_CREAT | O_TRUNC,
                                [OS_CREATE] = O_WRONLY | O_CREAT | O_EXCL,
                                [OS_CREATE_PRIVATE] = O_WRONLY | O_CREAT | O_EXCL};
    return open(path, flags[access], access == OS_CREATE_PRIVATE ? 0600 : 0666);
}

int os_duplicate(int file) { return dup(file); }

ptrdiff_t os_read(int file, void *bytes, size_t size) { return read(file, bytes, size); }

ptrdiff_t os_write(int file, const void *bytes, size_t size) {
    ssize_t count = 0;
    do {
        count = write(file, bytes, size);
    } while (count < 0 && errno == EINTR);
    return count;
}

bool os_seek(int file, uint64_t place) { return lseek(file, (off_t)place, SEEK_SET) >= 0; }

bool os_truncate(int file, uint64_t size) { return ftruncate(file, (off_t)size) == 0; }

bool os_sync(int file) {
#ifdef F_FULLFSYNC /* on macOS, fsync leaves the data in the drive's cache */
    if (fcntl(file, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(file) == 0;
}

bool os_close(int file) { return close(file) == 0; }

/* An access control list is one of these. Both files may have a security label. */
static bool have_same_extended_attributes(const char *old_path, int new_file) {
#ifdef __linux__
    return listxattr(old_path, NULL, 0) == flistxattr(new_file, NULL, 0);
#else
    (void)old_path;
    (void)new_file;
    return true;
#endif
}

bool os_copy_rights(const char *old_path, int new_file) {
    struct stat old;
    return stat(old_path, &old) == 0 && fchown(new_file, old.st_uid, old.st_gid) == 0 &&
           fchmod(new_file, old.st_mode & 07777) == 0 &&
           have_same_extended_attributes(old_path, new_file);
}

OsStatus os_status(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0) {
        return (OsStatus){.kind = OS_MISSING};
    }
    const OsKind other = S_ISDIR(about.st_mode) ? OS_FOLDER : OS_DEVICE;
    return (OsStatus){S_ISREG(about.st_mode) ? OS_FILE : other, (uint64_t)about.st_size,
                      about.st_nlink,
                      (double)about.st_mtim.tv_sec + 1e-9 * (double)about.st_mtim.tv_nsec};
}

/* Descriptors are the numbered entries of /dev/fd, and on Linux of each /proc/PID/fd. */
static void notice_stream(OsTarget *target) {
    const char *name = path_name(target->path.chars);
    char *end = NULL;
    const long number = strtol(name, &end, 10);
    Path folder = target->path;
    Path real;
    Path own;
    if (end == name || *end || number < 0 || number > INT_MAX || !path_set_name(&folder, ".") ||
        !os_real_path(folder.chars, &real) || !os_real_path("/dev/fd", &own)) {
        return;
    }
    const bool is_own = strcmp(real.chars, own.chars) == 0;
    target->is_stream = is_own || strncmp(real.chars, "/proc/", strlen("/proc/")) == 0;
    target->descriptor = is_own ? (int)number : -1;
}

bool os_follow_links(const char *path, OsTarget *target) {
    *target = (OsTarget){.descriptor = -1};
    bool fits = path_set(&target->path, path);
    for (int links = 0; fits && links < MOST_LINKS; links++) {
        notice_stream(target);
        Path next = {0};
        if (target->is_stream || readlink(target->path.chars, next.chars, PATH_CAPACITY - 1) < 0) {
            return true;
        }
        fits = (next.chars[0] == '/' ? path_set : path_set_name)(&target->path, next.chars);
    }
    errno = fits ? ELOOP : ENAMETOOLONG;
    return false;
}

bool os_real_path(const char *path, Path *real) {
    char *found = realpath(path, NULL);
    const bool fits = found && path_set(real, found);
    free(found);
    return fits;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): other systems change it */
void os_use_slashes(char *path) { (void)path; }

bool os_rename(const char *from, const char *to) { return rename(from, to) == 0; }

bool os_remove(const char *path) { return unlink(path) == 0; }

bool os_make_folder(const char *path) { return mkdir(path, 0777) == 0; }

/* A folder that cannot be read, or whose file system has no such call, is as safe as it gets. */
bool os_sync_folder(const char *path) {
    const int folder = open(path, O_RDONLY);
    if (folder < 0) {
        return errno == EACCES;
    }
    const bool synced = os_sync(folder) || errno == EINVAL || errno == ENOTSUP;
    return os_close(folder) && synced;
}

void os_list_folder(const char *folder, void (*visit)(void *context, const char *name),
                    void *context) {
    DIR *directory = opendir(folder);
    if (!directory) {
        return;
    }
    for (const struct dirent *entry = readdir(directory); entry; entry = readdir(directory)) {
        visit(context, entry->d_name);
    }
    closedir(directory);
}
