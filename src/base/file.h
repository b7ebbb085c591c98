/* Whole files, read and written. A problem names its file. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/problem.h"

/* Reads up to LIMIT_FILE_BYTES; "-" is standard input. The caller frees the text, which ends with
 * a zero byte. NULL on failure. */
char *file_read(const char *path, size_t *size, Problem *problem);

/* Gives a descriptor to read from and then close, or -1. "-" is standard input. */
int file_open(const char *path, Problem *problem);

/* After a failure the file is as it was, and after success it is on the disk. It keeps its links,
 * owner, group and mode. "-" is standard output; that, a device or a pipe is only written to. */
bool file_save(const char *path, const void *bytes, size_t size, Problem *problem);

/* Writes to an open file. If it cannot, errno says why. */
bool file_write_all(int file, const void *bytes, size_t size);

bool file_exists(const char *path);

/* Whether it can be read, and has exactly these bytes. */
bool file_holds(const char *path, const char *text, size_t size);

/* Makes an empty file, so that no other process takes the name. If not, errno says why. */
bool file_claim(const char *path);

/* Makes it, with any folders above it, unless it is there. If not, errno says why. */
bool file_make_folder(const char *folder);

#endif
