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

static size_t token_length(const char *text) {
    if (text[0] == '/' && text[1] == '*') {
        return strcspn(text, "\n");
    }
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
    if (token[0] == '/' && token[1] == '*') {
        return COLOUR_MUTED;
    }
    if (isdigit((unsigned char)token[0]) ||
        (isupper((unsigned char)token[0]) && isupper((unsigned char)token[1]))) {
        return COLOUR_PUSHABLE;
    }
    return is_in_name(token[0]) && next == '(' ? COLOUR_TEAL : COLOUR_TEXT;
}

/* Measures the lines, and draws them too if `at` is given. The first line's indent is dropped. */
static shv_vec2 lay_lines(Canvas *canvas, const shv_vec2 *at, Span lines, double size) {
    const size_t indent = strspn(lines.start, " ");
    const double height = round(size * LINE_SPACING);
    shv_vec2 pen = {0, height / 2};
    double widest = 0;
    for (const char *text = lines.start + indent; text < lines.end;) {
        Text token;
        text += text_copy(token.chars, sizeof token.chars, text, token_length(text));
        const TextStyle style = {.size = size, .colour = token_colour(token.chars, *text)};
        if (token.chars[0] == '\n') {
            pen = (shv_vec2){0, pen.y + (*text == '\n' ? height / 2 : height)};
            text += strspn(text, " ") >= indent ? indent : 0;
        } else if (token.chars[0] == ' ') {
            pen.x += SPACE_WIDTH * size;
        } else {
            pen.x +=
                at ? label_at(canvas, (shv_vec2){at->x + pen.x, at->y + pen.y}, token.chars, style)
                   : label_width(canvas, token.chars, style);
        }
        pen.x += ispunct((unsigned char)token.chars[0]) ? SIGN_GAP * size : 0;
        widest = fmax(widest, pen.x);
    }
    return (shv_vec2){widest, pen.y + height / 2};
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

static shv_vec2 lay_excerpts(Canvas *canvas, const shv_vec2 *at, const Excerpt *excerpts, int count,
                             double size) {
    shv_vec2 used = {0};
    for (int i = 0; i < count; i++) {
        used.y += i > 0 ? size / 2 : 0;
        const shv_vec2 own = lay_lines(canvas, at ? &(shv_vec2){at->x, at->y + used.y} : NULL,
                                       excerpt_lines(excerpts[i]), size);
        used = (shv_vec2){fmax(used.x, own.x), used.y + own.y};
    }
    return used;
}

static double draw_panel(Canvas *canvas, Area box, const Excerpt *excerpts, int count,
                         double size) {
    const TextStyle name = {.size = 0.85 * size, .colour = COLOUR_FAINT};
    const double head = 1.9 * size;
    const double least = size / 2;
    while (size > least &&
           lay_excerpts(canvas, NULL, excerpts, count, size).x > box.w - 2 * PADDING) {
        size *= 0.97;
    }
    box.h = head + lay_excerpts(canvas, NULL, excerpts, count, size).y + PADDING / 2.0;
    canvas_box(canvas, box, 8, (Paint){.fill = COLOUR_BACKDROP, .line = COLOUR_BORDER, .width = 1});
    label_at(canvas, (shv_vec2){box.x + PADDING, box.y + 0.55 * head}, excerpts[0].path, name);
    lay_excerpts(canvas, &(shv_vec2){box.x + PADDING, box.y + head}, excerpts, count, size);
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
