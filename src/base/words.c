#include "base/words.h"

#include "base/array.h"

#include <errno.h>
#include <string.h>

Words words_fill(TextId id, const char *const *values, size_t count) {
    Words words;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        words.in[language] = text_fill(language, id, values, count);
    }
    return words;
}

Words words_of(TextId id) { return words_fill(id, NULL, 0); }

Words words_around(TextId id, const Words *first, const Words *second) {
    Words words;
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        words.in[language] = TEXT_FORMAT(language, id, first->in[language].chars,
                                         second ? second->in[language].chars : "");
    }
    return words;
}

static void append(Text *text, const char *piece) {
    const size_t used = strlen(text->chars);
    text_copy(text->chars + used, TEXT_CAPACITY - used, piece, strlen(piece));
}

Words words_verbatim(const char *text) {
    Words words = {0};
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        append(&words.in[language], text);
    }
    return words;
}

bool words_is_empty(const Words *words) { return !words->in[LANGUAGE_ENGLISH].chars[0]; }

void words_append(Words *whole, const char *joint, Words part) {
    const bool joins = !words_is_empty(whole) && !words_is_empty(&part);
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        append(&whole->in[language], joins ? joint : "");
        append(&whole->in[language], part.in[language].chars);
    }
}

Words words_of_errno(int error) {
    static const struct {
        int error;
        TextId id;
    } rows[] = {
        {ENOENT, TEXT_ERRNO_MISSING},
        {EACCES, TEXT_ERRNO_DENIED},
        {EPERM, TEXT_ERRNO_NOT_PERMITTED},
        {ENOSPC, TEXT_ERRNO_FULL},
        {EROFS, TEXT_ERRNO_READ_ONLY},
        {EISDIR, TEXT_ERRNO_FOLDER},
        {ENOTDIR, TEXT_ERRNO_NOT_FOLDER},
        {EEXIST, TEXT_ERRNO_EXISTS},
        {ENAMETOOLONG, TEXT_ERRNO_LONG_NAME},
        {EFBIG, TEXT_ERRNO_LARGE},
        {EIO, TEXT_ERRNO_DEVICE},
        {EBUSY, TEXT_ERRNO_BUSY},
        {ELOOP, TEXT_ERRNO_LINK_LOOP},
        {ENOMEM, TEXT_STATUS_OUT_OF_MEMORY},
#ifdef EDQUOT
        {EDQUOT, TEXT_ERRNO_QUOTA},
#endif
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        if (rows[i].error == error) {
            return words_of(rows[i].id);
        }
    }
    return WORDS(TEXT_ERRNO_OTHER, strerror(error));
}

Words words_of_status(shv_status status) {
    switch (status) {
    case SHV_INVALID_ARGUMENT:
        return words_of(TEXT_STATUS_INVALID_ARGUMENT);
    case SHV_INVALID_SHAPE:
        return words_of(TEXT_STATUS_INVALID_SHAPE);
    case SHV_SELF_CROSSING:
        return words_of(TEXT_STATUS_SELF_CROSSING);
    case SHV_TOO_THIN:
        return words_of(TEXT_STATUS_TOO_THIN);
    case SHV_OUT_OF_MEMORY:
        return words_of(TEXT_STATUS_OUT_OF_MEMORY);
    case SHV_WORK_LIMIT:
        return words_of(TEXT_STATUS_WORK_LIMIT);
    case SHV_STUCK:
        return words_of(TEXT_STATUS_STUCK);
    default: /* no input can bring these about */
        return WORDS(TEXT_STATUS_OTHER, shv_status_text(status));
    }
}
