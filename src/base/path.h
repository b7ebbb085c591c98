/* Paths, with '/' between their parts. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include <errno.h>
#include <stdbool.h>
#include <string.h>

enum { PATH_CAPACITY = 4096 };

typedef struct Path {
    char chars[PATH_CAPACITY]; /* empty for none */
} Path;

/* What follows the last slash. */
static inline const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* The name's last dot and what follows it, or else the empty end of the path. */
static inline const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

/* Keeps the first `kept` bytes, and puts `tail` after them. Sets errno if that is too long. */
static inline bool path_splice(Path *path, size_t kept, const char *tail) {
    const size_t size = strlen(tail) + 1;
    if (size > PATH_CAPACITY - kept) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path->chars + kept, tail, size);
    return true;
}

static inline bool path_set(Path *path, const char *text) { return path_splice(path, 0, text); }

static inline bool path_append(Path *path, const char *tail) {
    return path_splice(path, strlen(path->chars), tail);
}

/* Names another file of the same folder, or with "." the folder itself. */
static inline bool path_set_name(Path *path, const char *name) {
    return path_splice(path, (size_t)(path_name(path->chars) - path->chars), name);
}

#endif
