#include "scene/keys.h"

#include "base/array.h"
#include "base/json_write.h"
#include "base/limits.h"
#include "base/spelling.h"

#include <string.h>
#include <strings.h>

#define SPACES " \t\r\n"

/* "wait" stands for no key, and comes last so that it can be suggested too. */
static const char *const names[KEY_COUNT + 2] = {
    [KEY_LEFT] = "left", [KEY_RIGHT] = "right", [KEY_UP] = "up",       [KEY_DOWN] = "down",
    [KEY_Q] = "q",       [KEY_E] = "e",         [KEY_Z] = "z",         [KEY_1] = "1",
    [KEY_2] = "2",       [KEY_3] = "3",         [KEY_4] = "4",         [KEY_5] = "5",
    [KEY_6] = "6",       [KEY_7] = "7",         [KEY_8] = "8",         [KEY_9] = "9",
    [KEY_M] = "m",       [KEY_TAB] = "tab",     [KEY_SPACE] = "space", [KEY_N] = "n",
    [KEY_B] = "b",       [KEY_R] = "r",         [KEY_P] = "p",         [KEY_PERIOD] = ".",
    [KEY_I] = "i",       [KEY_L] = "l",         [KEY_F1] = "f1",       [KEY_F2] = "f2",
    [KEY_F12] = "f12",   [KEY_ESC] = "esc",     [KEY_COUNT] = "wait"};

const char *key_name(Key key) { return names[key]; }

static bool is_named(Key key, const char *name, size_t length) {
    return strlen(names[key]) == length && strncasecmp(name, names[key], length) == 0;
}

bool key_find(const char *name, size_t length, Key *key, const char *place, Problem *problem) {
    for (*key = 0; *key < KEY_COUNT; ++*key) {
        if (is_named(*key, name, length)) {
            return true;
        }
    }
    char shown[48];
    text_copy(shown, sizeof shown, name, length);
    return problem_fail(problem, place,
                        WORDS(TEXT_KEYS_UNKNOWN, shown, spelling_nearest(name, length, names)));
}

static bool parse_ticks(const char *digits, size_t length, int *ticks, Problem *problem) {
    if (length == 0 || strspn(digits, "0123456789") != length) {
        return problem_fail(problem, "", words_of(TEXT_KEYS_BAD_TICKS));
    }
    /* Stops counting once it is past the limit, which the caller checks. */
    for (size_t i = 0; i < length && *ticks <= LIMIT_TICKS; i++) {
        *ticks = 10 * *ticks + (digits[i] - '0');
    }
    return true;
}

static bool parse_step(const char *word, size_t length, ScriptStep *step, Problem *problem) {
    const size_t names_length = strcspn(word, ":" SPACES);
    bool needs_ticks = false;
    for (size_t at = 0; at <= names_length;) {
        const size_t name_length = strcspn(word + at, "+:" SPACES);
        Key key = KEY_COUNT;
        if (name_length == 0) {
            return problem_fail(problem, "", words_of(TEXT_KEYS_NO_NAME));
        }
        if (!is_named(key, word + at, name_length) &&
            !key_find(word + at, name_length, &key, "", problem)) {
            return false;
        }
        step->keys |= key == KEY_COUNT ? 0 : KEY_BIT(key);
        needs_ticks = needs_ticks || key == KEY_COUNT || (KEY_BIT(key) & KEYS_HELD) != 0;
        at += name_length + 1;
    }
    if (names_length < length) {
        return parse_ticks(word + names_length + 1, length - names_length - 1, &step->ticks,
                           problem);
    }
    return !needs_ticks ||
           problem_fail(problem, "",
                        WORDS(TEXT_KEYS_NO_TICKS, text_printf("%.*s", (int)length, word).chars));
}

static bool count_ticks(int *total, int ticks, Problem *problem) {
    *total += ticks;
    return *total <= LIMIT_TICKS ||
           problem_fail(problem, "", WORDS(TEXT_KEYS_TOO_LONG, number_text(LIMIT_TICKS).chars));
}

static bool parse_steps(Script *script, const char *keys, Problem *problem) {
    size_t capacity = 0;
    int total = 0;
    for (keys += strspn(keys, SPACES); *keys; keys += strspn(keys, SPACES)) {
        const size_t length = strcspn(keys, SPACES);
        ScriptStep step = {0};
        if (!parse_step(keys, length, &step, problem) ||
            !count_ticks(&total, step.ticks, problem)) {
            char word[48];
            text_copy(word, sizeof word, keys, length);
            const NumberText number = number_text((double)script->count + 1);
            return problem_narrow(problem, WORDS(TEXT_AT_WORD, number.chars, word));
        }
        ScriptStep *steps = array_grow(script->steps, script->count, &capacity, sizeof step);
        if (!steps) {
            return problem_out_of_memory(problem);
        }
        script->steps = steps;
        steps[script->count++] = step;
        keys += length;
    }
    return true;
}

bool script_parse(Script *script, const char *keys, Problem *problem) {
    *script = (Script){0};
    if (parse_steps(script, keys, problem)) {
        return true;
    }
    script_free(script);
    return false;
}

void script_free(Script *script) {
    free(script->steps);
    *script = (Script){0};
}
