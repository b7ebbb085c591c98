#include "base/os/windows/win32.h"

#include <direct.h>
#include <fcntl.h>
#include <io.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>

int os_open(const char *path, OsAccess access) {
    static const int flags[] = {[OS_READ] = _O_RDONLY,
                                [OS_WRITE] = _O_WRONLY,
                                [OS_UPDATE] = _O_RDWR,
                                [OS_APPEND] = _O_WRONLY | _O_APPEND,
                                [OS_REPLACE] = _O_WRONLY | _O_CREAT | _O_TRUNC,
                                [OS_CREATE] = _O_WRONLY | _O_CREAT | _O_EXCL,
                                [OS_CREATE_PRIVATE] = _O_WRONLY | _O_CREAT | _O_EXCL};
    return _wopen(win32_widen(path).chars, flags[access] | _O_BINARY | _O_NOINHERIT,
                  _S_IREAD | _S_IWRITE);
}

int os_duplicate(int file) { return _dup(file); }

static unsigned at_most_int(size_t size) { return size < INT_MAX ? (unsigned)size : INT_MAX; }

ptrdiff_t os_read(int file, void *bytes, size_t size) {
    return _read(file, bytes, at_most_int(size));
}

ptrdiff_t os_write(int file, const void *bytes, size_t size) {
    return _write(file, bytes, at_most_int(size));
}

bool os_seek(int file, uint64_t place) { return _lseeki64(file, (int64_t)place, SEEK_SET) >= 0; }

bool os_truncate(int file, uint64_t size) {
    errno = _chsize_s(file, (int64_t)size);
    return errno == 0;
}

bool os_sync(int file) { return _commit(file) == 0; }

bool os_close(int file) { return _close(file) == 0; }

/* os_rename carries them over. */
bool os_copy_rights(const char *old_path, int new_file) {
    (void)old_path;
    (void)new_file;
    return true;
}

/* With no right to its content, and so even if another program holds it. */
static HANDLE open_to_ask(const char *path, DWORD disposition) {
    HANDLE file = CreateFileW(win32_widen(path).chars, 0,
                              FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              disposition, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return win32_check(file != INVALID_HANDLE_VALUE) ? file : NULL;
}

/* NUL, CON and pipes have full names such as \\.\NUL. Merely opening a pipe would use it up. */
static bool is_device(const char *path) {
    WidePath full = {0};
    GetFullPathNameW(win32_widen(path).chars, PATH_CAPACITY, full.chars, NULL);
    return wcsncmp(full.chars, L"\\\\.\\", 4) == 0 && !wcschr(full.chars, L':');
}

static uint64_t joined(DWORD high, DWORD low) { return (uint64_t)high << 32 | low; }

OsStatus os_status(const char *path) {
    if (is_device(path)) {
        return (OsStatus){.kind = OS_DEVICE};
    }
    HANDLE file = open_to_ask(path, OPEN_EXISTING);
    if (!file) {
        return (OsStatus){.kind = OS_MISSING};
    }
    BY_HANDLE_FILE_INFORMATION about;
    const bool is_on_disk = GetFileType(file) == FILE_TYPE_DISK;
    const bool known = is_on_disk && win32_check(GetFileInformationByHandle(file, &about));
    CloseHandle(file);
    if (!known) {
        return (OsStatus){.kind = is_on_disk ? OS_MISSING : OS_DEVICE};
    }
    const FILETIME written = about.ftLastWriteTime;
    return (OsStatus){about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER : OS_FILE,
                      joined(about.nFileSizeHigh, about.nFileSizeLow), about.nNumberOfLinks,
                      1e-7 * (double)joined(written.dwHighDateTime, written.dwLowDateTime)};
}

/* The system answers \\?\C:\folder or \\?\UNC\server\folder. */
static bool find_real_path(const char *path, DWORD disposition, Path *real) {
    HANDLE file = open_to_ask(path, disposition);
    if (!file) {
        return false;
    }
    WidePath found = {0};
    const bool named = win32_check(GetFinalPathNameByHandleW(file, found.chars, PATH_CAPACITY, 0));
    CloseHandle(file);
    wchar_t *plain = found.chars + strlen("\\\\?\\");
    if (wcsncmp(plain, L"UNC\\", 4) == 0) {
        plain += 2;
        *plain = L'\\';
    }
    if (!named || !*plain || !win32_narrow(plain, real)) {
        return false;
    }
    os_use_slashes(real->chars);
    return true;
}

bool os_real_path(const char *path, Path *real) {
    return find_real_path(path, OPEN_EXISTING, real);
}

/* Only an open file can be asked its name, so a link to nothing gets an empty file to lead to. */
bool os_follow_links(const char *path, OsTarget *target) {
    *target = (OsTarget){.descriptor = -1};
    const DWORD attributes = is_device(path) ? 0 : GetFileAttributesW(win32_widen(path).chars);
    if (attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        return find_real_path(path, OPEN_ALWAYS, &target->path);
    }
    const bool fits = path_set(&target->path, path);
    os_use_slashes(target->path.chars);
    return fits;
}

void os_use_slashes(char *path) {
    for (char *at = strchr(path, '\\'); at; at = strchr(at, '\\')) {
        *at = '/';
    }
}

/* ReplaceFile keeps the old file's access list and attributes, but needs there to be one. */
bool os_rename(const char *from, const char *to) {
    const WidePath wide_from = win32_widen(from);
    const WidePath wide_to = win32_widen(to);
    return win32_check(ReplaceFileW(wide_to.chars, wide_from.chars, NULL, 0, NULL, NULL) ||
                       MoveFileExW(wide_from.chars, wide_to.chars, MOVEFILE_WRITE_THROUGH));
}

bool os_remove(const char *path) { return _wunlink(win32_widen(path).chars) == 0; }

bool os_make_folder(const char *path) { return _wmkdir(win32_widen(path).chars) == 0; }

/* NTFS logs changes of names in order, so a later deletion cannot overtake them. */
bool os_sync_folder(const char *path) {
    (void)path;
    return true;
}

void os_list_folder(const char *folder, void (*visit)(void *context, const char *name),
                    void *context) {
    Path pattern;
    if (!path_set(&pattern, folder) || !path_append(&pattern, "*")) {
        return;
    }
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(win32_widen(pattern.chars).chars, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        Path name;
        if (win32_narrow(entry.cFileName, &name)) {
            visit(context, name.chars);
        }
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}

/* Windows has no streams in memory. The nearest is a file that it is told to keep in its cache (T)
 * and to delete on closing (D). */
bool os_memory_open(OsMemoryStream *stream) {
    *stream = (OsMemoryStream){0};
    wchar_t folder[MAX_PATH + 1] = L"";
    wchar_t path[MAX_PATH];
    GetTempPathW(MAX_PATH + 1, folder);
    if (GetTempFileNameW(folder, L"shv", 0, path) || GetTempFileNameW(L".", L"shv", 0, path)) {
        stream->out = _wfopen(path, L"w+bTD");
    }
    return stream->out;
}

char *os_memory_close(OsMemoryStream *stream) {
    const int64_t size =
        fflush(stream->out) == 0 && !ferror(stream->out) ? _ftelli64(stream->out) : -1;
    stream->size = (size_t)size;
    stream->text = size >= 0 ? calloc(stream->size + 1, 1) : NULL;
    rewind(stream->out);
    if (stream->text && fread(stream->text, 1, stream->size, stream->out) != stream->size) {
        free(stream->text);
        stream->text = NULL;
    }
    fclose(stream->out);
    return stream->text;
}
