/* Looks up on-screen text. The row TEXT(ID, ...) of assets/text.def becomes TEXT_ID. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/os/os.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

typedef enum Language { LANGUAGE_ENGLISH, LANGUAGE_KOREAN, LANGUAGE_COUNT } Language;

typedef enum TextId {
#define TEXT(id, english, korean) TEXT_##id,
#include "text.def"
#undef TEXT
    TEXT_COUNT
} TextId;

enum { TEXT_CAPACITY = 1024 };

/* A filled-in row. One too long is cut between characters. */
typedef struct Text {
    char chars[TEXT_CAPACITY];
} Text;

const char *text_get(Language language, TextId id);

/* Puts values[0] for {0}, and so on. The values stay plain text, whatever they hold. */
Text text_fill(Language language, TextId id, const char *const *values, size_t count);

/* const Text line = TEXT_FORMAT(language, TEXT_SAVED, path); */
#define TEXT_FORMAT(language, id, ...)                                                             \
    text_fill(language, id, (const char *const[]){__VA_ARGS__},                                    \
              sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *))

/* As vsnprintf, cut to fit. */
Text text_vprintf(const char *format, va_list values) __attribute__((format(OS_PRINTF, 1, 0)));
Text text_printf(const char *format, ...) __attribute__((format(OS_PRINTF, 1, 2)));

/* Copies as many whole UTF-8 characters as fit, and ends the string. Returns the bytes copied. */
size_t text_copy(char *to, size_t capacity, const char *from, size_t length);

/* "en" or "ko". */
const char *language_code(Language language);

/* Takes a code or a locale's name, such as "ko_KR.UTF-8". False if the game does not speak it. */
bool language_find(const char *code, Language *language);

/* The language that the locale variables or the system ask for, or else English. */
Language language_of_system(void);

#endif
