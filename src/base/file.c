#include "base/file.h"

#include "base/json_write.h"
#include "base/limits.h"
#include "base/os/os.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_READ = 1 << 16 };

int file_open(const char *path, Problem *problem) {
    const bool standard = strcmp(path, "-") == 0;
    problem->file = standard ? "standard input" : path;
    problem->line = 0;
    const int file = standard ? os_duplicate(OS_STANDARD_INPUT) : os_open(path, OS_READ);
    if (file < 0) {
        problem_from_errno(problem, TEXT_FILE_NOT_OPENED);
    }
    return file;
}

static bool too_large(Problem *problem) {
    return problem_fail(problem, "",
                        WORDS(TEXT_FILE_TOO_LARGE, number_text(LIMIT_FILE_BYTES >> 20).chars));
}

static bool read_all(int file, char **text, size_t *size, Problem *problem) {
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
        const ptrdiff_t got = os_read(file, *text + *size, capacity - *size);
        if (got < 0) {
            return problem_from_errno(problem, TEXT_FILE_NOT_READ);
        }
        if (got == 0) {
            (*text)[*size] = '\0';
            return true;
        }
        *size += (size_t)got;
    }
    return too_large(problem);
}

bool file_exists(const char *path) { return os_status(path).kind != OS_MISSING; }

char *file_read(const char *path, size_t *size, Problem *problem) {
    const int file = file_open(path, problem);
    if (file < 0) {
        return NULL;
    }
    char *text = NULL;
    if (strcmp(path, "-") != 0 && os_status(path).size > LIMIT_FILE_BYTES) {
        too_large(problem);
    } else if (!read_all(file, &text, size, problem)) {
        free(text);
        text = NULL;
    }
    os_close(file);
    return text;
}

bool file_holds(const char *path, const char *text, size_t size) {
    size_t held_size = 0;
    char *held = file_read(path, &held_size, &(Problem){0});
    const bool same = held && held_size == size && memcmp(held, text, size) == 0;
    free(held);
    return same;
}
