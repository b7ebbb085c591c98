/* Whole files, read and written. Each call names its file in the problem. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/problem.h"

/* Reads up to LIMIT_FILE_BYTES; "-" is standard input. The caller frees the text, which ends with
 * a zero byte. NULL on failure. */
char *file_read(const char *path, size_t *size, Problem *problem);

/* Gives a descriptor to read from and then close, or -1. "-" is standard input. */
int file_open(const char *path, Problem *problem);

/* Atomic: after a failure the file is as it was. A device or a pipe is written in place. */
bool file_save(const char *path, const void *bytes, size_t size, Problem *problem);

/* Closes a stream from open_memstream, and gives its text; NULL if any write to it failed. */
char *file_close_text(FILE *stream, char **text);

#endif
