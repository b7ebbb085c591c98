/* All that differs between operating systems. The folders posix/ and windows/ each implement it.
 * Paths and text are UTF-8, and a call that fails leaves its cause in errno. */
#ifndef BASE_OS_OS_H
#define BASE_OS_OS_H

#include "base/path.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* MinGW has two dialects of printf, and its compiler assumes the older one. */
#ifdef __MINGW_PRINTF_FORMAT
#define OS_PRINTF __MINGW_PRINTF_FORMAT
#else
#define OS_PRINTF printf
#endif

/* This process */

/* Call it first. It makes the arguments UTF-8 and the standard streams binary, and makes a write to
 * a closed pipe, or past a quota, fail rather than end the program. */
void os_start(int *argc, char ***argv);

/* Whether standard output has just failed because it is a pipe that nobody reads any more. */
bool os_reader_has_left(void);

/* Call it once a window shows. From then on, closing the terminal only asks the program to end, and
 * a console that was opened for this program alone is dismissed. */
void os_become_windowed(void);
bool os_is_asked_to_end(void);

/* Seconds on a clock that never goes back. */
double os_clock(void);

/* False if the environment variable is unset, empty or too long. */
bool os_variable(const char *name, Path *value);
void os_unset_variable(const char *name);

/* The user's language, such as "ko-KR", where the system keeps it outside the environment. */
const char *os_language(void);

/* How a shell pipes a line of JSON into this program. */
typedef struct OsShell {
    const char *label, *quote, *program;
} OsShell;

/* The shells that a user may have, up to one with no label. */
const OsShell *os_shells(void);

/* A file that is packed into the executable, or NULL. */
const void *os_packed_file(const char *name, size_t *size);

/* Open files, by descriptor */

enum { OS_STANDARD_INPUT = 0, OS_STANDARD_OUTPUT = 1 };

typedef enum OsAccess {
    OS_READ,
    OS_WRITE,  /* from its start, and with nothing cut off */
    OS_UPDATE, /* both of those */
    OS_APPEND,
    OS_REPLACE,       /* makes it, or empties it */
    OS_CREATE,        /* fails with EEXIST if the name is taken */
    OS_CREATE_PRIVATE /* likewise, and keeps other users out until os_copy_rights */
} OsAccess;

/* These four give -1 on failure. A read or a write may stop short. */
int os_open(const char *path, OsAccess access);
int os_duplicate(int file);
ptrdiff_t os_read(int file, void *bytes, size_t size);
ptrdiff_t os_write(int file, const void *bytes, size_t size);

/* To so many bytes from the start. */
bool os_seek(int file, uint64_t place);
bool os_truncate(int file, uint64_t size);
/* Waits until the content is on the disk. */
bool os_sync(int file);
bool os_close(int file);

/* Prepares a new file to take an old one's place. False if the owner, the group, the mode or some
 * other attribute would be lost. */
bool os_copy_rights(const char *old_path, int new_file);

/* Names and folders */

typedef enum OsKind { OS_MISSING, OS_FILE, OS_FOLDER, OS_DEVICE /* or a pipe */ } OsKind;

typedef struct OsStatus {
    OsKind kind;
    uint64_t size, hard_links;
    double written; /* in seconds */
} OsStatus;

/* Follows links. OS_MISSING sets errno. */
OsStatus os_status(const char *path);

/* Where a chain of symbolic links ends. */
typedef struct OsTarget {
    Path path;      /* it need not exist */
    bool is_stream; /* it stands for something that a process has open, as /dev/stdout does */
    int descriptor; /* which of this process's that is, or -1 */
} OsTarget;

bool os_follow_links(const char *path, OsTarget *target);

/* The absolute path of something that exists, through no link. */
bool os_real_path(const char *path, Path *real);

/* Turns the system's own separators into '/', which every system takes. */
void os_use_slashes(char *path);

/* Atomic, and replaces what is there. */
bool os_rename(const char *from, const char *to);
bool os_remove(const char *path);
bool os_make_folder(const char *path);
/* Waits until the names in the folder are on the disk. */
bool os_sync_folder(const char *path);

/* Visits the name of each entry. The folder's path ends in '/'. */
void os_list_folder(const char *folder, void (*visit)(void *context, const char *name),
                    void *context);

/* Text that is printed into memory */

/* It must not move while it is open. */
typedef struct OsMemoryStream {
    FILE *out;
    char *text;
    size_t size;
} OsMemoryStream;

bool os_memory_open(OsMemoryStream *stream);
/* Gives the text, which the caller frees, and sets `size`. NULL if any write failed. */
char *os_memory_close(OsMemoryStream *stream);

/* Child processes */

typedef struct OsChild OsChild;

typedef struct OsChunk {
    char bytes[16384];
    size_t size;
} OsChunk;

typedef struct OsEnding {
    bool crashed;
    int code; /* the exit status, or else the signal or the exception */
} OsEnding;

/* Starts a program with no shell. `command` ends with NULL, and `input` is borrowed to the end.
 * Whatever the program starts ends with it, even if this process is killed. NULL on failure. */
OsChild *os_child_start(char *const *command, const char *input, size_t input_size);

/* Waits a moment for what it prints. False once it has ended and all of that has been taken. */
bool os_child_read(OsChild *child, OsChunk *output, OsChunk *errors);

/* Stops it if need be, and frees it. False if it turns out never to have started. */
bool os_child_end(OsChild *child, OsEnding *ending);

/* Such as "signal 11 (Segmentation fault)". */
void os_write_crash(int code, FILE *out);

#endif
