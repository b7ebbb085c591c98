/* Breaks UTF-8 text into lines. */
#ifndef BASE_WRAP_H
#define BASE_WRAP_H

#include <stdbool.h>
#include <stddef.h>

/* Whether a byte of UTF-8 begins a character, and whether that is Hangul, which is twice as wide.
 */
static inline bool starts_character(char byte) { return ((unsigned char)byte & 0xc0U) != 0x80; }
static inline bool starts_hangul(char byte) { return (unsigned char)byte >= 0xea; }

/* How many bytes of the text fit a line. It takes whole words, and always at least one. */
size_t line_length(const char *text, double width, double (*measure)(const char *, size_t));

#endif
