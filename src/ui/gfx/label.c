#include "ui/gfx/label.h"

#include "ui/gfx/fonts.h"

#include <math.h>
#include <string.h>

enum { ELLIPSIS = 0x2026 };

static const double LINE_SPACING = 1.5;
/* From the middle of a line down to its baseline, as a share of the size. */
static const double BASELINE_DROP = 0.36;
/* No text this many points from the canvas's corner can be seen. */
static const double FAR_AWAY = 1e6;

/* The part of a text that goes on one line. */
typedef struct Line {
    const char *start, *end;
    int width; /* in pixels, with the ellipsis */
    bool shortened;
} Line;

uint32_t label_next_character(const char **text) {
    const uint8_t lead = (uint8_t) * (*text)++;
    if (lead < 0x80) {
        return lead < ' ' || lead == 0x7f ? ' ' : lead;
    }
    const int more = lead >= 0xf0 ? 3 : lead >= 0xe0 ? 2 : lead >= 0xc0 ? 1 : 0;
    uint32_t code_point = lead & (0x3fU >> more);
    for (int i = 0; i < more; i++) {
        if (((uint8_t) * *text & 0xc0) != 0x80) {
            return '?';
        }
        code_point = code_point << 6 | ((uint8_t) * (*text)++ & 0x3fU);
    }
    return more > 0 && code_point >= 0xa0 && code_point <= 0x10ffff ? code_point : '?';
}

static double size_of(TextStyle style) { return style.size > 0 ? style.size : SIZE_BODY; }

double label_line_height(TextStyle style) { return round(size_of(style) * LINE_SPACING); }

static const Glyph *glyph_of(Canvas *canvas, TextStyle style, uint32_t code_point) {
    const Face face = {(int)fmax(round(size_of(style) * canvas_scale(canvas)), 1), style.bold};
    return fonts_glyph(canvas_fonts(canvas), face, code_point);
}

/* As many whole characters as fit in `room` pixels. */
static Line take_characters(Canvas *canvas, const char *text, TextStyle style, double room) {
    Line line = {.start = text, .end = text};
    while (*text) {
        const int advance = glyph_of(canvas, style, label_next_character(&text))->advance;
        if (line.width + advance > room + 0.5) {
            break;
        }
        line.width += advance;
        line.end = text;
    }
    return line;
}

static Line take_shortened(Canvas *canvas, const char *text, TextStyle style, double room) {
    Line line = take_characters(canvas, text, style, room);
    if (*line.end) {
        const int dots = glyph_of(canvas, style, ELLIPSIS)->advance;
        line = take_characters(canvas, text, style, room - dots);
        line.shortened = dots <= room;
        line.width += line.shortened ? dots : 0;
    }
    return line;
}

/* Whole words, up to a newline. A word longer than the line is broken. */
static Line take_words(Canvas *canvas, const char *text, TextStyle style, double room) {
    Line line = {.start = text, .end = text};
    Line at_space = line;
    while (*text && *text != '\n') {
        if (*text == ' ') {
            at_space = line;
        }
        const int advance = glyph_of(canvas, style, label_next_character(&text))->advance;
        if (line.width + advance > room + 0.5 && line.end > line.start) {
            return at_space.end > at_space.start ? at_space : line;
        }
        line.width += advance;
        line.end = text;
    }
    return line;
}

static const char *after_line(Line line) {
    const char *rest = line.end + strspn(line.end, " ");
    return *rest == '\n' ? rest + 1 : rest;
}

static int stamp(Canvas *canvas, TextStyle style, uint32_t code_point, int x, int baseline) {
    const Glyph *glyph = glyph_of(canvas, style, code_point);
    canvas_stamp(canvas, &glyph->mask, x + glyph->left, baseline + glyph->top,
                 style.colour ? style.colour : COLOUR_TEXT);
    return glyph->advance;
}

static double share_before(Align align) {
    return align == ALIGN_RIGHT ? 1 : align == ALIGN_CENTRE ? 0.5 : 0;
}

static double draw_line(Canvas *canvas, shv_vec2 at, Line line, TextStyle style) {
    const double scale = canvas_scale(canvas);
    if (fabs(at.x) < FAR_AWAY && fabs(at.y) < FAR_AWAY) {
        int x = (int)lround(at.x * scale - line.width * share_before(style.align));
        const int baseline = (int)lround((at.y + size_of(style) * BASELINE_DROP) * scale);
        for (const char *text = line.start; text < line.end;) {
            x += stamp(canvas, style, label_next_character(&text), x, baseline);
        }
        if (line.shortened) {
            stamp(canvas, style, ELLIPSIS, x, baseline);
        }
    }
    return line.width / scale;
}

static Line take_all(Canvas *canvas, const char *text, TextStyle style) {
    return take_characters(canvas, text, style, FAR_AWAY);
}

double label_width(Canvas *canvas, const char *text, TextStyle style) {
    return take_all(canvas, text, style).width / canvas_scale(canvas);
}

double label_at(Canvas *canvas, shv_vec2 at, const char *text, TextStyle style) {
    return draw_line(canvas, at, take_all(canvas, text, style), style);
}

double label_in(Canvas *canvas, Area box, const char *text, TextStyle style) {
    const shv_vec2 at = {box.x + box.w * share_before(style.align), box.y + box.h / 2};
    return draw_line(canvas, at, take_shortened(canvas, text, style, box.w * canvas_scale(canvas)),
                     style);
}

double label_wrap(Canvas *canvas, Area box, const char *text, TextStyle style) {
    const double height = label_line_height(style);
    double used = 0;
    while (*text) {
        const Area row = {box.x, box.y + used, box.w, height};
        const Line line = take_words(canvas, text, style, box.w * canvas_scale(canvas));
        used += height;
        if (used + height > box.h + 0.5) {
            label_in(canvas, row, text, style);
            break;
        }
        draw_line(canvas, (shv_vec2){row.x + row.w * share_before(style.align), row.y + height / 2},
                  line, style);
        text = after_line(line);
    }
    return used;
}

double label_wrap_height(Canvas *canvas, double width, const char *text, TextStyle style) {
    double used = 0;
    while (*text) {
        text = after_line(take_words(canvas, text, style, width * canvas_scale(canvas)));
        used += label_line_height(style);
    }
    return used;
}
