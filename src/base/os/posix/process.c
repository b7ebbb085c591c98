#include "base/os/os.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>

static volatile sig_atomic_t has_hung_up;

/* NOLINTNEXTLINE(readability-non-const-parameter): other systems replace the arguments */
void os_start(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool os_reader_has_left(void) { return errno == EPIPE; }

static void note_hang_up(int signal_number) {
    (void)signal_number;
    has_hung_up = 1;
}

/* SDL catches SIGINT and SIGTERM itself. Under nohup a hang-up stays ignored. */
void os_become_windowed(void) {
    struct sigaction before;
    if (sigaction(SIGHUP, NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
        struct sigaction action = {.sa_flags = SA_RESTART};
        action.sa_handler = note_hang_up;
        sigemptyset(&action.sa_mask);
        sigaction(SIGHUP, &action, NULL);
    }
}

bool os_is_asked_to_end(void) { return has_hung_up; }

double os_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

bool os_variable(const char *name, Path *value) {
    const char *text = getenv(name);
    return text && *text && path_set(value, text);
}

void os_unset_variable(const char *name) { unsetenv(name); }

const char *os_language(void) { return ""; }

const OsShell *os_shells(void) {
    static const OsShell shells[] = {{"To see it", "'", "shove"}, {0}};
    return shells;
}

const void *os_packed_file(const char *name, size_t *size) {
    (void)name;
    *size = 0;
    return NULL;
}

bool os_memory_open(OsMemoryStream *stream) {
    *stream = (OsMemoryStream){0};
    stream->out = open_memstream(&stream->text, &stream->size);
    return stream->out;
}

char *os_memory_close(OsMemoryStream *stream) {
    const bool failed = ferror(stream->out);
    if (fclose(stream->out) != 0 || failed) {
        free(stream->text);
        return NULL;
    }
    return stream->text;
}
