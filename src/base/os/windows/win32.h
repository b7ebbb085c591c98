/* Windows speaks UTF-16 and has its own error codes. These translate both ways. */
#ifndef BASE_OS_WINDOWS_WIN32_H
#define BASE_OS_WINDOWS_WIN32_H

#include "base/os/os.h"

#include <windows.h>

typedef struct WidePath {
    wchar_t chars[PATH_CAPACITY];
} WidePath;

/* One that is too long comes out empty, and so names no file. */
WidePath win32_widen(const char *text);
bool win32_narrow(const wchar_t *text, Path *path);

/* Passes on whether a call succeeded, and if it did not, sets errno by GetLastError. */
bool win32_check(bool succeeded);

#endif
