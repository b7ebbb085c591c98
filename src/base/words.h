/* Text in every language at once, for code that cannot know who will read them. */
#ifndef BASE_WORDS_H
#define BASE_WORDS_H

#include "base/text.h"
#include "shove/base.h"

typedef struct Words {
    Text in[LANGUAGE_COUNT];
} Words;

/* A row of the table of text, with values[0] for {0}, and so on. */
Words words_fill(TextId id, const char *const *values, size_t count);

/* const Words why = WORDS(TEXT_KEYS_UNKNOWN, typed, nearest); */
#define WORDS(id, ...)                                                                             \
    words_fill(id, (const char *const[]){__VA_ARGS__},                                             \
               sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *))

Words words_of(TextId id);

/* A row whose {0} and {1} are themselves translated. `second` may be NULL. */
Words words_around(TextId id, const Words *first, const Words *second);

/* The same in every language, as a name or a user's own text is. */
Words words_verbatim(const char *text);

/* Adds a part, with the joint before it unless either is empty. */
void words_append(Words *whole, const char *joint, Words part);

bool words_is_empty(const Words *words);

/* In place of strerror and shv_status_text. */
Words words_of_errno(int error);
Words words_of_status(shv_status status);

#endif
