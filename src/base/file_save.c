/* Saving replaces a file by a finished copy, which no crash can leave half written. Where a copy
 * could not stand in for the file, the file itself is written over. */
#include "base/file.h"

#include "base/os/os.h"

#include <stdlib.h>

/* Each function here leaves the cause of its failure in errno. */

typedef struct Content {
    const char *bytes;
    size_t size;
} Content;

bool file_write_all(int file, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const ptrdiff_t count = os_write(file, (const char *)bytes + done, size - done);
        if (count < 0) {
            return false;
        }
        done += (size_t)count;
    }
    return true;
}

static bool write_all(int file, Content content) {
    return file_write_all(file, content.bytes, content.size);
}

static bool close_after(int file, bool succeeded) {
    const int cause = errno;
    const bool closed = os_close(file);
    if (!succeeded) {
        errno = cause;
    }
    return succeeded && closed;
}

/* What the program has printed so far comes first. */
static bool write_to_descriptor(int file, Content content) {
    fflush(stdout);
    return write_all(file, content);
}

static bool write_to_device(const char *path, OsAccess access, Content content) {
    const int file = os_open(path, access);
    return file >= 0 && close_after(file, write_to_descriptor(file, content));
}

static bool write_whole(int file, Content content, uint64_t file_size) {
    return os_seek(file, 0) && write_all(file, content) && os_truncate(file, file_size) &&
           os_sync(file);
}

/* If the disk fills, what was overwritten is put back, which takes no new room. */
static bool overwrite(const char *path, uint64_t old_size, Content content) {
    const int file = os_open(path, OS_UPDATE);
    if (file < 0) {
        return false;
    }
    char *old = malloc(content.size + 1);
    const ptrdiff_t at_risk = old ? os_read(file, old, content.size) : -1;
    const bool written = at_risk >= 0 && write_whole(file, content, content.size);
    const int cause = errno;
    if (at_risk >= 0 && !written) {
        (void)write_all(file, (Content){old, os_seek(file, 0) ? (size_t)at_risk : 0});
        os_truncate(file, old_size);
    }
    free(old);
    errno = cause;
    return close_after(file, written);
}

static int create_beside(const Path *path, OsAccess access, Path *copy) {
    *copy = *path;
    for (unsigned number = 1;; number++) {
        char name[32];
        snprintf(name, sizeof name, ".shove-%u.tmp", number);
        const int file = path_set_name(copy, name) ? os_open(copy->chars, access) : -1;
        if (file >= 0 || errno != EEXIST) {
            return file;
        }
    }
}

static bool sync_folder_of(const Path *path) {
    Path folder = *path;
    return path_set_name(&folder, ".") && os_sync_folder(folder.chars);
}

static bool replace(const Path *path, OsStatus old, Content content) {
    const bool exists = old.kind == OS_FILE;
    Path copy;
    const int file = create_beside(path, exists ? OS_CREATE_PRIVATE : OS_CREATE, &copy);
    if (file < 0) {
        return exists && overwrite(path->chars, old.size, content);
    }
    const bool stands_in = !exists || (old.hard_links <= 1 && os_copy_rights(path->chars, file));
    const bool copied = close_after(file, write_all(file, content) && os_sync(file));
    if (copied && stands_in && os_rename(copy.chars, path->chars)) {
        return sync_folder_of(path);
    }
    /* The copy stays meanwhile, in case of a crash. */
    const bool saved = copied && exists && overwrite(path->chars, old.size, content);
    const int cause = errno;
    os_remove(copy.chars);
    errno = cause;
    return saved;
}

/* Renaming asks only the folder, and would replace a read-only file. */
static bool is_writable(const char *path) {
    const int file = os_open(path, OS_WRITE);
    return file >= 0 && os_close(file);
}

static bool save(const char *path, Content content) {
    OsTarget target;
    if (!os_follow_links(path, &target)) {
        return false;
    }
    if (target.is_stream) {
        return target.descriptor >= 0 ? write_to_descriptor(target.descriptor, content)
                                      : write_to_device(target.path.chars, OS_APPEND, content);
    }
    const OsStatus old = os_status(target.path.chars);
    if (old.kind == OS_MISSING) {
        return errno == ENOENT && replace(&target.path, old, content);
    }
    return old.kind == OS_FILE
               ? is_writable(target.path.chars) && replace(&target.path, old, content)
               : write_to_device(target.path.chars, OS_WRITE, content);
}

bool file_save(const char *path, const void *bytes, size_t size, Problem *problem) {
    const bool standard = strcmp(path, "-") == 0;
    problem->file = standard ? "standard output" : path;
    problem->line = 0;
    const Content content = {bytes, size};
    return (standard ? write_to_descriptor(OS_STANDARD_OUTPUT, content) : save(path, content)) ||
           problem_from_errno(problem, TEXT_FILE_NOT_WRITTEN);
}

bool file_claim(const char *path) {
    const int file = os_open(path, OS_CREATE);
    return file >= 0 && os_close(file);
}

/* A part that cannot be made, such as a drive, matters only if nothing below it can be either. */
bool file_make_folder(const char *folder) {
    Path path;
    if (!path_set(&path, folder) || !path_append(&path, "/")) {
        return false;
    }
    os_use_slashes(path.chars);
    int cause = 0;
    for (char *slash = strchr(path.chars + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const int error = os_make_folder(path.chars) ? 0 : errno;
        if (error == 0 && !sync_folder_of(&path)) {
            return false;
        }
        if (os_status(path.chars).kind == OS_FOLDER) {
            cause = 0;
        } else if (cause == 0) {
            cause = error == EEXIST ? ENOTDIR : error;
        }
        *slash = '/';
    }
    errno = cause;
    return cause == 0;
}
