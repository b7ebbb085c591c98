#include "base/file.h"

#include "base/limits.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ = 1 << 16 };

int file_open(const char *path, Problem *problem) {
    const bool standard = strcmp(path, "-") == 0;
    problem->file = standard ? "standard input" : path;
    problem->line = 0;
    const int file = standard ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (file < 0) {
        problem_set(problem, "", "cannot open it: %s", strerror(errno));
    }
    return file;
}

static bool too_large(Problem *problem) {
    return problem_set(problem, "", "the file is over the limit of %d MiB", LIMIT_FILE_BYTES >> 20);
}

static bool read_all(int file, char **text, size_t *size, Problem *problem) {
    struct stat about;
    if (fstat(file, &about) == 0 && about.st_size > LIMIT_FILE_BYTES) {
        return too_large(problem);
    }
    size_t capacity = 0;
    for (*size = 0; *size <= LIMIT_FILE_BYTES;) {
        if (*size == capacity) {
            capacity = capacity ? 2 * capacity : FIRST_READ + 1;
            char *grown = realloc(*text, capacity);
            if (!grown) {
                return problem_out_of_memory(problem);
            }
            *text = grown;
        }
        const ssize_t got = read(file, *text + *size, capacity - *size);
        if (got < 0) {
            return problem_set(problem, "", "cannot read it: %s", strerror(errno));
        }
        if (got == 0) {
            (*text)[*size] = '\0';
            return true;
        }
        *size += (size_t)got;
    }
    return too_large(problem);
}

char *file_read(const char *path, size_t *size, Problem *problem) {
    const int file = file_open(path, problem);
    if (file < 0) {
        return NULL;
    }
    char *text = NULL;
    if (!read_all(file, &text, size, problem)) {
        free(text);
        text = NULL;
    }
    close(file);
    return text;
}

/* These three leave the cause of a failure in errno. */
static bool write_and_close(FILE *file, const void *bytes, size_t size, bool to_disk) {
    const bool written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 &&
                         (!to_disk || fsync(fileno(file)) == 0);
    const int cause = errno;
    const bool closed = fclose(file) == 0;
    if (!written) {
        errno = cause;
    }
    return written && closed;
}

static bool write_in_place(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    return file && write_and_close(file, bytes, size, false);
}

/* `old` describes the file that is being replaced, if there is one. */
static bool write_and_rename(const char *path, const struct stat *old, const void *bytes,
                             size_t size) {
    const char *slash = strrchr(path, '/');
    char temporary[PATH_MAX + 32];
    snprintf(temporary, sizeof temporary, "%.*s.shove-%ld.tmp", slash ? (int)(slash + 1 - path) : 0,
             path, (long)getpid());
    unlink(temporary); /* a crashed process may have had the same id */
    FILE *file = fopen(temporary, "wbx");
    if (!file) {
        return false;
    }
    if (old) {
        fchmod(fileno(file), old->st_mode);
    }
    if (write_and_close(file, bytes, size, true) && rename(temporary, path) == 0) {
        return true;
    }
    const int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

bool file_save(const char *path, const void *bytes, size_t size, Problem *problem) {
    problem->file = path;
    problem->line = 0;
    struct stat old;
    bool saved = false;
    if (stat(path, &old) != 0) {
        saved = errno == ENOENT && write_and_rename(path, NULL, bytes, size);
    } else if (S_ISREG(old.st_mode)) {
        /* A link stays a link, and a read-only file stays untouched. */
        char target[PATH_MAX];
        saved = realpath(path, target) && access(target, W_OK) == 0 &&
                write_and_rename(target, &old, bytes, size);
    } else {
        saved = write_in_place(path, bytes, size);
    }
    return saved || problem_set(problem, "", "cannot write it: %s", strerror(errno));
}

char *file_close_text(FILE *stream, char **text) {
    const bool failed = ferror(stream);
    if (fclose(stream) != 0 || failed) {
        free(*text);
        *text = NULL;
    }
    return *text;
}
