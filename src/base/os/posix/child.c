/* A keeper process stands between us and the program. It cleans up when the program ends or when
 * our end of a socket closes, which happens however we die, so no signal handler is needed. */
#include "base/os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char **environ;

/* The first three are numbered as the program sees them. */
typedef enum Channel { INPUT, OUTPUT, ERRORS, LIFELINE, CHANNEL_COUNT } Channel;

enum { KEEPER_WAKES_MS = 2, POLL_MS = 50 };

typedef struct Channels {
    int ours[CHANNEL_COUNT], theirs[CHANNEL_COUNT]; /* -1 once closed */
} Channels;

typedef struct KeeperReport {
    int start_error, wait_status;
} KeeperReport;

struct OsChild {
    pid_t keeper;
    Channels channels;
    const char *unsent;
    size_t unsent_size;
};

static void close_one(int *descriptor) {
    if (*descriptor >= 0) {
        close(*descriptor);
        *descriptor = -1;
    }
}

static void close_all(int descriptors[CHANNEL_COUNT]) {
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        close_one(&descriptors[channel]);
    }
}

static bool open_channels(Channels *channels) {
    *channels = (Channels){{-1, -1, -1, -1}, {-1, -1, -1, -1}};
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        int ends[2];
        if ((channel == LIFELINE ? socketpair(AF_UNIX, SOCK_STREAM, 0, ends) : pipe(ends)) != 0) {
            return false;
        }
        channels->ours[channel] = ends[channel == INPUT];
        channels->theirs[channel] = ends[channel != INPUT];
        fcntl(channels->theirs[channel], F_SETFD, FD_CLOEXEC);
    }
    return fcntl(channels->ours[INPUT], F_SETFL, O_NONBLOCK) == 0;
}

/* Unlike execvp, posix_spawnp hands no file to a shell. Returns an errno. */
static int spawn(char *const *command, const int *streams, pid_t *program) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (Channel channel = INPUT; channel <= ERRORS; channel++) {
        posix_spawn_file_actions_adddup2(&actions, streams[channel], (int)channel);
    }
    sigset_t every_signal;
    sigfillset(&every_signal);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &every_signal);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    const int error = posix_spawnp(program, command[0], &actions, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* The file reads "PID (NAME) STATE PARENT ...", and NAME may hold anything. */
static bool kill_if_our_child(const char *stat_path) {
    char text[256] = "";
    FILE *file = fopen(stat_path, "r");
    if (file) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
    const char *name_end = strrchr(text, ')');
    return name_end && strlen(name_end) > 4 && strtol(name_end + 4, NULL, 10) == getpid() &&
           kill((pid_t)strtol(text, NULL, 10), SIGKILL) == 0;
}

/* Those that left the program's process group become the keeper's children as their parents die. */
static void kill_orphans(void) {
    bool killed = true;
    while (killed && waitpid(-1, NULL, WNOHANG) >= 0) {
        glob_t found = {0};
        killed = false;
        glob("/proc/[0-9]*/stat", GLOB_NOSORT, NULL, &found);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            killed |= kill_if_our_child(found.gl_pathv[i]);
        }
        globfree(&found);
        if (killed) {
            waitpid(-1, NULL, 0);
        }
    }
}

/* It stays unreaped, so that no other process can take its number. */
static bool has_ended(pid_t program) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)program, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid;
}

static _Noreturn void keep(char *const *command, Channels *channels) {
    setpgid(0, 0);
    signal(SIGINT, SIG_IGN);
    signal(SIGTERM, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    /* A program may be made to crash hundreds of times. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    close_all(channels->ours);
    pid_t program = 0;
    KeeperReport report = {.start_error = spawn(command, channels->theirs, &program)};
    close_one(&channels->theirs[INPUT]);
    struct pollfd lifeline = {.fd = channels->theirs[LIFELINE], .events = POLLIN};
    if (report.start_error == 0) {
        while (!has_ended(program) && poll(&lifeline, 1, KEEPER_WAKES_MS) <= 0) {
        }
        kill(-program, SIGKILL);
        kill(program, SIGKILL);
        waitpid(program, &report.wait_status, 0);
        kill_orphans();
    }
    _exit(write(lifeline.fd, &report, sizeof report) < 0);
}

OsChild *os_child_start(char *const *command, const char *input, size_t input_size) {
    Channels channels;
    OsChild *child = open_channels(&channels) ? malloc(sizeof *child) : NULL;
    const pid_t keeper = child ? fork() : -1;
    if (keeper == 0) {
        keep(command, &channels);
    }
    const int cause = errno;
    close_all(channels.theirs);
    if (keeper < 0) {
        close_all(channels.ours);
        free(child);
        errno = cause;
        return NULL;
    }
    *child = (OsChild){keeper, channels, input, input_size};
    return child;
}

static void send_input(OsChild *child) {
    const ssize_t count = write(child->channels.ours[INPUT], child->unsent, child->unsent_size);
    if (count > 0) {
        child->unsent += count;
        child->unsent_size -= (size_t)count;
    }
    if (child->unsent_size == 0 || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        close_one(&child->channels.ours[INPUT]);
    }
}

static size_t receive(int *channel, OsChunk *chunk) {
    const ssize_t count = read(*channel, chunk->bytes, sizeof chunk->bytes);
    if (count == 0 || (count < 0 && errno != EINTR)) {
        close_one(channel);
    }
    return count > 0 ? (size_t)count : 0;
}

/* Writes and reads at once, so that neither side can block on a full pipe. The keeper holds the
 * output open until everything has ended. */
bool os_child_read(OsChild *child, OsChunk *output, OsChunk *errors) {
    int *channels = child->channels.ours;
    if (channels[OUTPUT] < 0 && channels[ERRORS] < 0) {
        return false;
    }
    struct pollfd ready[] = {{channels[INPUT], POLLOUT, 0},
                             {channels[OUTPUT], POLLIN, 0},
                             {channels[ERRORS], POLLIN, 0}};
    poll(ready, LIFELINE, POLL_MS);
    if (ready[INPUT].revents) {
        send_input(child);
    }
    output->size = ready[OUTPUT].revents ? receive(&channels[OUTPUT], output) : 0;
    errors->size = ready[ERRORS].revents ? receive(&channels[ERRORS], errors) : 0;
    return true;
}

bool os_child_end(OsChild *child, OsEnding *ending) {
    KeeperReport report = {0};
    const int lifeline = child->channels.ours[LIFELINE];
    shutdown(lifeline, SHUT_WR);
    if (read(lifeline, &report, sizeof report) != sizeof report) {
        report.start_error = ECHILD;
    }
    waitpid(child->keeper, NULL, 0);
    close_all(child->channels.ours);
    free(child);
    const int status = report.wait_status;
    *ending = (OsEnding){WIFSIGNALED(status),
                         WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status)};
    errno = report.start_error;
    return report.start_error == 0;
}

void os_write_crash(int code, FILE *out) { fprintf(out, "signal %d (%s)", code, strsignal(code)); }
