/* A keeper process stands between us and the program. It cleans up when the program ends or when
 * our end of a socket closes, which happens however we die, so no signal handler is needed. */
#include "base/child.h"

#include <ctype.h>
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
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

extern char **environ;

/* The first three are numbered as the program sees them. */
typedef enum Channel { INPUT, OUTPUT, ERRORS, LIFELINE, CHANNEL_COUNT } Channel;

enum { KEEPER_WAKES_MS = 2, POLL_MS = 50, CHUNK_BYTES = 16384 };

typedef struct Channels {
    int ours[CHANNEL_COUNT], theirs[CHANNEL_COUNT]; /* -1 once closed */
} Channels;

typedef struct KeeperReport {
    int start_error, wait_status;
} KeeperReport;

double child_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

const char *child_signal_name(int signal_number) { return strsignal(signal_number); }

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

typedef struct Exchange {
    const ChildJob *job;
    ChildResult *result;
    int *channels;
    size_t sent;
    bool in_line; /* the last line has begun, and is not blank */
    double started;
} Exchange;

static void send_input(Exchange *exchange) {
    const ChildJob *job = exchange->job;
    const ssize_t count = write(exchange->channels[INPUT], job->input + exchange->sent,
                                job->input_size - exchange->sent);
    exchange->sent += count > 0 ? (size_t)count : 0;
    if (exchange->sent == job->input_size || (count < 0 && errno != EAGAIN && errno != EINTR)) {
        close_one(&exchange->channels[INPUT]);
    }
}

static size_t receive(int *channel, char *chunk) {
    const ssize_t count = read(*channel, chunk, CHUNK_BYTES);
    if (count == 0 || (count < 0 && errno != EINTR)) {
        close_one(channel);
    }
    return count > 0 ? (size_t)count : 0;
}

/* False if there is more than there should be, or than memory holds. */
static bool take_output(Exchange *exchange) {
    ChildResult *result = exchange->result;
    char chunk[CHUNK_BYTES];
    const size_t count = receive(&exchange->channels[OUTPUT], chunk);
    const size_t before = result->output.size;
    if (!bytes_resize(&result->output, before + count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        result->output.data[before + i] = (unsigned char)chunk[i];
        if (!exchange->in_line && !isspace((unsigned char)chunk[i])) {
            exchange->in_line = true;
            result->lines++;
            result->seconds = child_clock() - exchange->started;
        }
        exchange->in_line &= chunk[i] != '\n';
    }
    return result->lines <= exchange->job->lines && before + count <= exchange->job->most_bytes;
}

static void take_errors(Exchange *exchange) {
    char *errors = exchange->result->errors;
    const size_t room = sizeof exchange->result->errors - 1;
    char joined[sizeof exchange->result->errors + CHUNK_BYTES];
    size_t size = strlen(errors);
    memcpy(joined, errors, size + 1);
    size += receive(&exchange->channels[ERRORS], joined + size);
    const size_t kept = size < room ? size : room;
    memcpy(errors, joined + size - kept, kept);
    errors[kept] = '\0';
}

/* Writes and reads at once, so that neither side can block on a full pipe. The keeper holds the
 * output open until everything has ended. */
static ChildEnd converse(Exchange *exchange) {
    const ChildJob *job = exchange->job;
    const ChildResult *result = exchange->result;
    const int *channels = exchange->channels;
    while (channels[OUTPUT] >= 0 || channels[ERRORS] >= 0) {
        struct pollfd ready[] = {{channels[INPUT], POLLOUT, 0},
                                 {channels[OUTPUT], POLLIN, 0},
                                 {channels[ERRORS], POLLIN, 0}};
        poll(ready, LIFELINE, POLL_MS);
        if (ready[INPUT].revents) {
            send_input(exchange);
        }
        if (ready[ERRORS].revents) {
            take_errors(exchange);
        }
        if (ready[OUTPUT].revents && !take_output(exchange)) {
            return CHILD_FLOODED;
        }
        const bool has_all = result->lines == job->lines && !exchange->in_line;
        const double silence = child_clock() - exchange->started - result->seconds;
        if (silence > (has_all ? job->grace : job->patience)) {
            return CHILD_STALLED;
        }
    }
    return CHILD_EXITED;
}

static bool fail_to_start(const char *name, int error, Problem *problem) {
    const char *advice = "";
    if (error == ENOENT && strchr(name, ' ')) {
        advice = ". No shell splits the command, so give each word as an argument of its own";
    } else if (error == ENOENT && access(name, F_OK) == 0) {
        advice = strchr(name, '/') ? ". The interpreter that its first line names is missing"
                                   : ". Put ./ before a program in this folder";
    } else if (error == EACCES || error == ENOEXEC) {
        advice = ". Name a compiled program, or put the script's interpreter before it";
    }
    return problem_set(problem, "", "cannot start '%s': %s%s", name, strerror(error), advice);
}

bool child_run(const ChildJob *job, ChildResult *result, Problem *problem) {
    *result = (ChildResult){0};
    Channels channels;
    const pid_t keeper = open_channels(&channels) ? fork() : -1;
    if (keeper == 0) {
        keep(job->command, &channels);
    }
    KeeperReport report = {.start_error = errno};
    close_all(channels.theirs);
    if (keeper > 0) {
        result->end = converse(&(Exchange){
            .job = job, .result = result, .channels = channels.ours, .started = child_clock()});
        shutdown(channels.ours[LIFELINE], SHUT_WR);
        if (read(channels.ours[LIFELINE], &report, sizeof report) != sizeof report) {
            report.start_error = ECHILD;
        }
        waitpid(keeper, NULL, 0);
    }
    close_all(channels.ours);
    if (report.start_error != 0) {
        bytes_free(&result->output);
        return fail_to_start(job->command[0], report.start_error, problem);
    }
    const int status = report.wait_status;
    result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (result->end == CHILD_EXITED && WIFSIGNALED(status)) {
        result->end = CHILD_SIGNALLED;
    }
    return true;
}
