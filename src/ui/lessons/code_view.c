#include "ui/lessons/code_view.h"

#include "base/array.h"

#include <ctype.h>
#include <string.h>

enum { PADDING = 12 };

static const double LINE_SPACING = 1.32;
/* The font's own space is too narrow to show an indent. */
static const double SPACE_WIDTH = 0.42;
/* It also runs signs together, so that -- reads as a dash. */
static const double SIGN_GAP = 0.08;

static bool is_in_name(char c) { return isalnum((unsigned char)c) || c == '_'; }

static bool starts_comment(const char *text) { return text[0] == '/' && text[1] == '*'; }

static size_t token_length(const char *text) {
    size_t length = 1;
    while (is_in_name(text[0]) && is_in_name(text[length])) {
        length++;
    }
    return length;
}

static Colour token_colour(const char *token, char next) {
    static const char *const keywords[] = {
        "static", "inline", "const",  "return",  "if",     "else", "for",  "do",
        "while",  "int",    "double", "typedef", "struct", "enum", "void", "bool"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (strcmp(token, keywords[i]) == 0) {
            return COLOUR_GHOST;
        }
    }
    if (isdigit((unsigned char)token[0]) ||
        (isupper((unsigned char)token[0]) && isupper((unsigned char)token[1]))) {
        return COLOUR_PUSHABLE;
    }
    return is_in_name(token[0]) && next == '(' ? COLOUR_TEAL : COLOUR_TEXT;
}

/* Lays out code in a box. It only measures, unless `draws`. */
typedef struct Typist {
    Canvas *canvas;
    Area box;
    double size;
    bool draws;
} Typist;

/* Text with no space in it. Returns its width. */
static double lay_word(Typist typist, shv_vec2 at, Span word) {
    double used = 0;
    for (const char *text = word.start; text < word.end;) {
        Text token;
        text += text_copy(token.chars, sizeof token.chars, text, token_length(text));
        const TextStyle style = {.size = typist.size, .colour = token_colour(token.chars, *text)};
        used += typist.draws
                    ? label_at(typist.canvas, (shv_vec2){at.x + used, at.y}, token.chars, style)
                    : label_width(typist.canvas, token.chars, style);
        used += ispunct((unsigned char)token.chars[0]) ? SIGN_GAP * typist.size : 0;
    }
    return used;
}

/* To the end of its line, in as many rows as it needs. Returns the height of all but the first. */
static double lay_comment(Typist typist, shv_vec2 pen, const char *text) {
    const TextStyle style = {.size = typist.size, .colour = COLOUR_MUTED};
    const double line = label_line_height(style);
    const Area box = {pen.x, pen.y - line / 2, typist.box.x + typist.box.w - pen.x, INFINITY};
    Text comment;
    text_copy(comment.chars, sizeof comment.chars, text, strcspn(text, "\n"));
    return (typist.draws ? label_wrap(typist.canvas, box, comment.chars, style)
                         : label_wrap_height(typist.canvas, box.w, comment.chars, style)) -
           line;
}

/* A line too long for the box goes on below, further in. Returns the height used. */
static double lay_line(Typist typist, double top, const char *text) {
    const double height = round(typist.size * LINE_SPACING);
    const double space = SPACE_WIDTH * typist.size;
    const double left = typist.box.x + fmin(space * (double)strspn(text, " "), typist.box.w / 3);
    const Typist measurer = {typist.canvas, typist.box, typist.size, false};
    shv_vec2 pen = {left, top + height / 2};
    for (text += strspn(text, " "); *text && *text != '\n'; text += strspn(text, " ")) {
        const Span word = {text, text + strcspn(text, starts_comment(text) ? "\n" : " \n")};
        const bool is_comment = starts_comment(text);
        const double width = is_comment ? 0 : lay_word(measurer, pen, word);
        const double last_start = typist.box.x + typist.box.w - width;
        if (pen.x > left &&
            (is_comment ? lay_comment(measurer, pen, text) > 0 : pen.x > last_start)) {
            pen = (shv_vec2){left + 6 * space, pen.y + height};
        }
        pen.x = fmin(pen.x, last_start);
        if (is_comment) {
            pen.y += lay_comment(typist, pen, text);
        } else {
            pen.x += lay_word(typist, pen, word) + space;
        }
        text = word.end;
    }
    return pen.y + height / 2 - top;
}

/* The first line's indent is dropped from them all. Returns the height used. */
static double lay_lines(Typist typist, double top, Span lines) {
    const size_t indent = strspn(lines.start, " ");
    double used = 0;
    for (const char *text = lines.start; text < lines.end; text += strcspn(text, "\n") + 1) {
        used += *text == '\n' ? typist.size / 2
                              : lay_line(typist, top + used,
                                         text + (strspn(text, " ") >= indent ? indent : 0));
    }
    return used;
}

/* The excerpts from `first` on that come from one file. */
static int run_length(const Page *page, int first) {
    int count = 1;
    while (first + count < page_excerpt_count(page) &&
           strcmp(page->code[first + count].path, page->code[first].path) == 0) {
        count++;
    }
    return count;
}

static double lay_excerpts(Typist typist, const Excerpt *excerpts, int count) {
    double used = 0;
    for (int i = 0; i < count; i++) {
        used +=
            lay_lines(typist, typist.box.y + used, excerpt_lines(excerpts[i])) + typist.size / 2;
    }
    return used;
}

static double draw_panel(Canvas *canvas, Area box, const Excerpt *excerpts, int count,
                         double size) {
    Area inside = area_inset(box, PADDING, 0);
    const Area head = area_cut_top(&inside, 2 * size);
    box.h = head.h + lay_excerpts((Typist){canvas, inside, size, false}, excerpts, count);
    canvas_box(canvas, box, 8, (Paint){.fill = COLOUR_BACKDROP, .line = COLOUR_BORDER, .width = 1});
    label_in(canvas, head, excerpts[0].path, (TextStyle){.size = size, .colour = COLOUR_FAINT});
    lay_excerpts((Typist){canvas, inside, size, true}, excerpts, count);
    return box.h;
}

double code_view_draw(Canvas *canvas, Area box, const Page *page, double size) {
    const double top = box.y;
    for (int i = 0; i < page_excerpt_count(page); i += run_length(page, i)) {
        box.y += i > 0 ? PADDING : 0;
        box.y += draw_panel(canvas, box, &page->code[i], run_length(page, i), size);
    }
    return box.y - top;
}
