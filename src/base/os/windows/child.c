/* The program is born into a job object, as is all that it starts. The system ends them when our
 * handle to the job closes, which happens however we die. */
#include "base/os/windows/win32.h"

#include "base/array.h"

typedef enum Channel { INPUT_PIPE, OUTPUT_PIPE, ERROR_PIPE, CHANNEL_COUNT } Channel;

/* The pipes are polled, so they are roomy enough not to hold the program up in between. */
enum { PIPE_BYTES = 1 << 20, POLL_MS = 2, MOST_LINE_LENGTH = 32767, MOST_ENDING_MS = 10000 };

struct OsChild {
    HANDLE job, process, feeder;
    HANDLE ours[CHANNEL_COUNT], theirs[CHANNEL_COUNT]; /* NULL once closed */
    const char *input;
    size_t input_size;
    wchar_t line[MOST_LINE_LENGTH + 1];
    size_t line_length; /* what it would be, if it all fitted */
};

static void close_one(HANDLE *handle) {
    if (*handle) {
        CloseHandle(*handle);
        *handle = NULL;
    }
}

static void close_all(HANDLE handles[CHANNEL_COUNT]) {
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        close_one(&handles[channel]);
    }
}

static void put(OsChild *child, wchar_t letter, size_t times) {
    for (; times > 0; times--, child->line_length++) {
        if (child->line_length < MOST_LINE_LENGTH) {
            child->line[child->line_length] = letter;
        }
    }
}

/* The inverse of CommandLineToArgvW, for which a backslash is special only before a quote. */
static void put_word(OsChild *child, const wchar_t *word) {
    const bool is_quoted = !*word || wcspbrk(word, L" \t\n\v\"");
    put(child, L'"', is_quoted);
    size_t backslashes = 0;
    for (const wchar_t *at = word; *at; at++) {
        put(child, L'\\', *at == L'"' ? backslashes + 1 : 0);
        put(child, *at, 1);
        backslashes = *at == L'\\' ? backslashes + 1 : 0;
    }
    put(child, L'\\', is_quoted ? backslashes : 0);
    put(child, L'"', is_quoted);
}

static bool write_command_line(OsChild *child, char *const *command) {
    wchar_t word[MOST_LINE_LENGTH];
    bool fits = true;
    for (size_t i = 0; fits && command[i]; i++) {
        put(child, L' ', i > 0);
        fits = MultiByteToWideChar(CP_UTF8, 0, command[i], -1, word, MOST_LINE_LENGTH);
        put_word(child, fits ? word : L"");
    }
    errno = E2BIG;
    return fits && child->line_length < MOST_LINE_LENGTH;
}

/* CreateProcess would hand a batch file to a shell, which reads the words by other rules. */
static bool find_program(const char *name, WidePath *path) {
    *path = (WidePath){0};
    if (!win32_check(SearchPathW(NULL, win32_widen(name).chars, L".exe", PATH_CAPACITY, path->chars,
                                 NULL))) {
        return false;
    }
    const wchar_t *dot = wcsrchr(path->chars, L'.');
    errno = ENOEXEC;
    return !dot || (_wcsicmp(dot, L".bat") != 0 && _wcsicmp(dot, L".cmd") != 0);
}

static bool open_channels(OsChild *child) {
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        HANDLE ends[2];
        if (!CreatePipe(&ends[0], &ends[1], NULL, PIPE_BYTES)) {
            return false;
        }
        child->ours[channel] = ends[channel == INPUT_PIPE];
        child->theirs[channel] = ends[channel != INPUT_PIPE];
        SetHandleInformation(child->theirs[channel], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    return true;
}

/* A program may be made to crash hundreds of times, and must open no dialog when it does. */
static bool open_job(OsChild *child) {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    child->job = CreateJobObjectW(NULL, NULL);
    return child->job && SetInformationJobObject(child->job, JobObjectExtendedLimitInformation,
                                                 &limits, sizeof limits);
}

static bool spawn(OsChild *child, const WidePath *program) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 2, 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST attributes = malloc(size);
    if (!attributes || !win32_check(InitializeProcThreadAttributeList(attributes, 2, 0, &size))) {
        free(attributes);
        return false;
    }
    STARTUPINFOEXW startup = {{.cb = sizeof startup,
                               .dwFlags = STARTF_USESTDHANDLES,
                               .hStdInput = child->theirs[INPUT_PIPE],
                               .hStdOutput = child->theirs[OUTPUT_PIPE],
                               .hStdError = child->theirs[ERROR_PIPE]},
                              attributes};
    PROCESS_INFORMATION started = {0};
    const bool spawned = win32_check(
        UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &child->job,
                                  sizeof child->job, NULL, NULL) &&
        UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, child->theirs,
                                  sizeof child->theirs, NULL, NULL) &&
        CreateProcessW(program->chars, child->line, NULL, NULL, TRUE, EXTENDED_STARTUPINFO_PRESENT,
                       NULL, NULL, &startup.StartupInfo, &started));
    DeleteProcThreadAttributeList(attributes);
    free(attributes);
    close_one(&started.hThread);
    close_all(child->theirs);
    child->process = started.hProcess;
    return spawned;
}

/* It has a thread, as a write to a full pipe blocks. The program's end makes that write fail. */
static DWORD WINAPI feed(void *context) {
    OsChild *child = context;
    DWORD count = 0;
    for (size_t sent = 0; sent < child->input_size; sent += count) {
        const size_t size = min(child->input_size - sent, (size_t)PIPE_BYTES);
        if (!WriteFile(child->ours[INPUT_PIPE], child->input + sent, (DWORD)size, &count, NULL)) {
            break;
        }
    }
    close_one(&child->ours[INPUT_PIPE]);
    return 0;
}

static bool has_survivors(HANDLE job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION count = {0};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &count, sizeof count, NULL);
    return count.ActiveProcesses > 0;
}

/* Ending a job is only a request, and its processes take a moment to go. */
static void end_job(HANDLE job) {
    TerminateJobObject(job, EXIT_FAILURE);
    for (int waited = 0; waited < MOST_ENDING_MS && has_survivors(job); waited += POLL_MS) {
        Sleep(POLL_MS);
    }
}

static void destroy(OsChild *child) {
    if (child->feeder) {
        while (WaitForSingleObject(child->feeder, POLL_MS) == WAIT_TIMEOUT) {
            CancelSynchronousIo(child->feeder);
        }
    }
    close_one(&child->feeder);
    close_one(&child->process);
    close_one(&child->job);
    close_all(child->ours);
    close_all(child->theirs);
    free(child);
}

OsChild *os_child_start(char *const *command, const char *input, size_t input_size) {
    OsChild *child = calloc(1, sizeof *child);
    if (!child) {
        return NULL;
    }
    child->input = input;
    child->input_size = input_size;
    WidePath program;
    if (find_program(command[0], &program) && write_command_line(child, command) &&
        win32_check(open_channels(child) && open_job(child)) && spawn(child, &program)) {
        child->feeder = CreateThread(NULL, 0, feed, child, 0, NULL);
        if (win32_check(child->feeder)) {
            return child;
        }
    }
    const int cause = errno;
    destroy(child);
    errno = cause;
    return NULL;
}

static bool receive(HANDLE channel, OsChunk *chunk) {
    DWORD count = 0;
    const bool got =
        PeekNamedPipe(channel, NULL, 0, NULL, &count, NULL) && count > 0 &&
        ReadFile(channel, chunk->bytes, min(count, (DWORD)sizeof chunk->bytes), &count, NULL);
    chunk->size = got ? count : 0;
    return got;
}

bool os_child_read(OsChild *child, OsChunk *output, OsChunk *errors) {
    const bool has_ended = WaitForSingleObject(child->process, 0) == WAIT_OBJECT_0;
    if (has_ended) {
        end_job(child->job);
    }
    const bool got_output = receive(child->ours[OUTPUT_PIPE], output);
    if (receive(child->ours[ERROR_PIPE], errors) || got_output) {
        return true;
    }
    WaitForSingleObject(child->process, POLL_MS);
    return !has_ended;
}

/* An exception becomes the exit status: 0xC... for an error, and 0x8... for a breakpoint. */
static bool is_exception(DWORD status) { return status >> 28 == 0xC || status >> 28 == 0x8; }

bool os_child_end(OsChild *child, OsEnding *ending) {
    end_job(child->job);
    DWORD status = 0;
    GetExitCodeProcess(child->process, &status);
    *ending = (OsEnding){is_exception(status), (int)status};
    destroy(child);
    return true;
}

void os_write_crash(int code, FILE *out) {
    static const struct {
        DWORD code;
        const char *name;
    } known[] = {{STATUS_ACCESS_VIOLATION, "access violation"},
                 {STATUS_STACK_OVERFLOW, "stack overflow"},
                 {STATUS_INTEGER_DIVIDE_BY_ZERO, "division by zero"},
                 {STATUS_ILLEGAL_INSTRUCTION, "illegal instruction"},
                 {STATUS_DLL_NOT_FOUND, "a DLL is missing"}};
    fprintf(out, "exception 0x%08X", (unsigned)code);
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        if (known[i].code == (DWORD)code) {
            fprintf(out, " (%s)", known[i].name);
        }
    }
}
