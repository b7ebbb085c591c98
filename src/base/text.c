#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const table[TEXT_COUNT + 1][LANGUAGE_COUNT] = {
#define TEXT(id, english, korean) {english, korean},
#include "text.def"
#undef TEXT
    {"", ""}};

static const char *const codes[LANGUAGE_COUNT] = {"en", "ko"};

const char *text_get(Language language, TextId id) { return table[id][language]; }

Text text_vprintf(const char *format, va_list values) {
    Text text;
    vsnprintf(text.chars, sizeof text.chars, format, values);
    return text;
}

Text text_printf(const char *format, ...) {
    va_list values;
    va_start(values, format);
    const Text text = text_vprintf(format, values);
    va_end(values);
    return text;
}

size_t text_copy(char *to, size_t capacity, const char *from, size_t length) {
    if (length >= capacity) {
        length = capacity - 1;
        while (length > 0 && ((unsigned char)from[length] & 0xC0U) == 0x80U) {
            length--;
        }
    }
    memcpy(to, from, length);
    to[length] = '\0';
    return length;
}

Text text_fill(Language language, TextId id, const char *const *values, size_t count) {
    Text text = {""};
    size_t used = 0;
    for (const char *rest = text_get(language, id); *rest;) {
        const char *piece = rest;
        size_t length = 1 + strcspn(rest + 1, "{");
        if (rest[0] == '{' && isdigit((unsigned char)rest[1]) && rest[2] == '}' &&
            (size_t)(rest[1] - '0') < count) {
            piece = values[rest[1] - '0'];
            length = strlen(piece);
            rest += strlen("{0}");
        } else {
            rest += length;
        }
        const size_t copied = text_copy(text.chars + used, TEXT_CAPACITY - used, piece, length);
        if (copied < length) {
            break;
        }
        used += copied;
    }
    return text;
}

const char *language_code(Language language) { return codes[language]; }

bool language_find(const char *code, Language *language) {
    const size_t length = strcspn(code, "_-.@:");
    for (Language each = 0; each < LANGUAGE_COUNT; each++) {
        if (length == strlen(codes[each]) && strncasecmp(code, codes[each], length) == 0) {
            *language = each;
            return true;
        }
    }
    return false;
}

Language language_of_system(void) {
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    Language language = LANGUAGE_ENGLISH;
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *value = getenv(variables[i]);
        if (value && *value) {
            language_find(value, &language);
            return language;
        }
    }
    language_find(os_language(), &language);
    return language;
}
