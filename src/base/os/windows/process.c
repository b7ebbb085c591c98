#include "base/os/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { STREAM_BUFFER_BYTES = 1 << 16 };

static UINT code_page_before;
static atomic_bool is_asked_to_end;

/* Those that main is given are in a code page that may lack most letters. */
static bool read_arguments(int *argc, char ***argv) {
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    *argv = wide ? calloc((size_t)*argc + 1, sizeof **argv) : NULL;
    bool read = *argv;
    for (int i = 0; read && i < *argc; i++) {
        const int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        char *word = (*argv)[i] = malloc((size_t)size);
        read = word && WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, word, size, NULL, NULL);
    }
    LocalFree(wide);
    return read;
}

/* The console outlives this program. */
static void restore_console(void) { SetConsoleOutputCP(code_page_before); }

static BOOL WINAPI on_interruption(DWORD event) {
    (void)event;
    restore_console();
    return FALSE;
}

void os_start(int *argc, char ***argv) {
    if (!read_arguments(argc, argv)) {
        fputs("shove: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* With no buffer printf writes byte by byte, and a console garbles a letter that is split. */
    setvbuf(stdout, NULL, _IOFBF, STREAM_BUFFER_BYTES);
    setvbuf(stderr, NULL, _IOFBF, STREAM_BUFFER_BYTES);
    code_page_before = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
    SetConsoleCtrlHandler(on_interruption, TRUE);
}

/* The C library has no one errno for it, but a pipe fails for no other reason. */
bool os_reader_has_left(void) {
    return GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_PIPE;
}

/* Each caller has a thread of its own, and the system ends the process as soon as it returns. */
static void ask_to_end_and_wait(void) {
    is_asked_to_end = true;
    Sleep(INFINITE);
}

static BOOL WINAPI on_console_event(DWORD event) {
    (void)event;
    ask_to_end_and_wait();
    return TRUE;
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM is_ending, LPARAM reason) {
    if (message == WM_ENDSESSION && is_ending) {
        ask_to_end_and_wait();
    }
    return DefWindowProcW(window, message, is_ending, reason);
}

/* Only windows hear of a log-off or a shutdown, and SDL's does not pass it on. */
static DWORD WINAPI watch_session(void *unused) {
    (void)unused;
    const WNDCLASSW kind = {.lpfnWndProc = on_message, .lpszClassName = L"shove session"};
    RegisterClassW(&kind);
    CreateWindowW(kind.lpszClassName, NULL, 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL);
    for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;) {
        DispatchMessageW(&message);
    }
    return 0;
}

/* The console's handles close with it, and their numbers could then go to files. */
static bool leave_console(FILE *stream, const char *mode) {
    return !_isatty(_fileno(stream)) || freopen("NUL", mode, stream);
}

void os_become_windowed(void) {
    DWORD user = 0;
    const bool was_double_clicked = GetConsoleProcessList(&user, 1) == 1;
    if (was_double_clicked && leave_console(stdin, "rb") && leave_console(stdout, "wb") &&
        leave_console(stderr, "wb")) {
        FreeConsole();
    }
    SetConsoleCtrlHandler(on_console_event, TRUE);
    CloseHandle(CreateThread(NULL, 0, watch_session, NULL, 0, NULL));
}

bool os_is_asked_to_end(void) { return is_asked_to_end; }

double os_clock(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart / (double)frequency.QuadPart;
}

bool os_variable(const char *name, Path *value) {
    WidePath wide;
    const DWORD length =
        GetEnvironmentVariableW(win32_widen(name).chars, wide.chars, PATH_CAPACITY);
    return length > 0 && length < PATH_CAPACITY && win32_narrow(wide.chars, value);
}

void os_unset_variable(const char *name) { SetEnvironmentVariableW(win32_widen(name).chars, NULL); }

const char *os_language(void) {
    static char code[LOCALE_NAME_MAX_LENGTH];
    GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, code, sizeof code);
    return code;
}

const OsShell *os_shells(void) {
    static const OsShell shells[] = {
        {"In PowerShell", "'", ".\\shove"}, {"In cmd", "", ".\\shove"}, {0}};
    return shells;
}

const void *os_packed_file(const char *name, size_t *size) {
    HRSRC resource = FindResourceW(NULL, win32_widen(name).chars, L"FILE");
    *size = resource ? SizeofResource(NULL, resource) : 0;
    return resource ? LockResource(LoadResource(NULL, resource)) : NULL;
}
