#include "base/os/windows/win32.h"

WidePath win32_widen(const char *text) {
    WidePath wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.chars, PATH_CAPACITY)) {
        wide.chars[0] = L'\0';
    }
    return wide;
}

bool win32_narrow(const wchar_t *text, Path *path) {
    return win32_check(
        WideCharToMultiByte(CP_UTF8, 0, text, -1, path->chars, PATH_CAPACITY, NULL, NULL));
}

static int errno_for(DWORD error) {
    switch (error) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_BAD_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH:
        return ENOEXEC;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_INVALID_PARAMETER:
        return EINVAL;
    case ERROR_DISK_FULL:
        return ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    default:
        return EIO;
    }
}

bool win32_check(bool succeeded) {
    if (!succeeded) {
        errno = errno_for(GetLastError());
    }
    return succeeded;
}
