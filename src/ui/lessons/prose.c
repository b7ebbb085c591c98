#include "ui/lessons/prose.h"

#include "base/array.h"
#include "base/text.h"

#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static size_t operator_length(const char *text) {
    static const char *const operators[] = {" − ", " + ", " = ", " · ", " × ", " / "};
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        if (starts_with(text, operators[i])) {
            return strlen(operators[i]);
        }
    }
    return 0;
}

/* Up to the first space that is neither beside an operator nor within brackets. */
static size_t word_length(const char *text) {
    size_t length = 0;
    int depth = 0;
    while (text[length] && text[length] != '\n') {
        const size_t joint = operator_length(text + length);
        if (text[length] == ' ' && joint == 0 && depth == 0) {
            break;
        }
        depth += (text[length] == '(') - (text[length] == ')');
        length += joint > 0 ? joint : 1;
    }
    return length;
}

/* Measures a word, and draws it too if `at` is given. Each asterisk flips `in_term`. */
static double lay_word(Canvas *canvas, const shv_vec2 *at, const char *word, TextStyle style,
                       bool *in_term) {
    const TextStyle term = {.size = style.size, .bold = true, .colour = COLOUR_TEAL};
    double used = 0;
    while (*word) {
        Text run;
        word += text_copy(run.chars, sizeof run.chars, word, strcspn(word, "*"));
        const TextStyle own = *in_term ? term : style;
        used += at ? label_at(canvas, (shv_vec2){at->x + used, at->y}, run.chars, own)
                   : label_width(canvas, run.chars, own);
        if (*word == '*') {
            *in_term = !*in_term;
            word++;
        }
    }
    return used;
}

static shv_vec2 lay_prose(Canvas *canvas, Area box, const char *text, TextStyle style, bool draws) {
    const double line = label_line_height(style);
    const double space = label_width(canvas, " ", style);
    shv_vec2 at = {box.x, box.y + line / 2};
    bool in_term = false;
    double widest = 0;
    while (*text) {
        Text word;
        size_t length = text_copy(word.chars, sizeof word.chars, text, word_length(text));
        double width = lay_word(canvas, NULL, word.chars, style, &(bool){in_term});
        if (width > box.w) {
            length = text_copy(word.chars, sizeof word.chars, text, strcspn(text, " \n"));
            width = lay_word(canvas, NULL, word.chars, style, &(bool){in_term});
        }
        text += length;
        if (at.x > box.x && at.x + width > box.x + box.w) {
            at = (shv_vec2){box.x, at.y + line};
        }
        at.x += lay_word(canvas, draws ? &at : NULL, word.chars, style, &in_term) + space;
        widest = fmax(widest, at.x - space - box.x);
        if (*text == '\n') {
            at = (shv_vec2){box.x, at.y + 1.35 * line};
        }
        text += *text != '\0';
    }
    return (shv_vec2){widest, at.y + line / 2 - box.y};
}

double prose_draw(Canvas *canvas, Area box, const char *text, TextStyle style) {
    return lay_prose(canvas, box, text, style, true).y;
}

shv_vec2 prose_size(Canvas *canvas, double width, const char *text, TextStyle style) {
    return lay_prose(canvas, (Area){.w = width}, text, style, false);
}
