#include "explain/svg_pen.h"

#include "base/vector.h"
#include "base/wrap.h"

#include <string.h>

static const double LABEL_SIZE = 12;
static const double LINE_SPACING = 1.4;

/* A corner this near the last one, and this near straight, is left out: thousands of panels of
 * 2,000 corners each would make a file that nothing can open. */
static const double SLIGHT_RUN = 7;
static const double SLIGHT_TURN = 0.05;

static const char *const COLOURS[HUE_COUNT] = {
    [HUE_A] = "#b86e00",       [HUE_B] = "#1c6fd6",     [HUE_DIFFERENCE] = "#7a52d1",
    [HUE_SIMPLEX] = "#00899c", [HUE_PLAIN] = "#1d2433", [HUE_VECTOR] = "#d6246e",
    [HUE_RIGHT] = "#17864f",   [HUE_WRONG] = "#d93a12", [HUE_UNION] = "#eeebf9",
};

static void write_escaped(FILE *out, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (strchr("<>&", text[i]) != NULL) {
            fprintf(out, "&#%d;", text[i]);
        } else {
            fputc(text[i], out);
        }
    }
}

/* A guess, on the wide side: the reader's browser picks the font. */
static double width_in_ems(const char *text, size_t length) {
    double ems = 0;
    for (size_t i = 0; i < length; i++) {
        if (starts_hangul(text[i])) {
            ems += 1;
        } else if (strchr(" ,.:;()fijlrt", text[i]) != NULL) {
            ems += 0.35;
        } else if (starts_character(text[i])) {
            ems += 0.63;
        }
    }
    return ems;
}

double svg_paragraph(FILE *out, shv_vec2 at, double width, const char *text, SvgType type) {
    double height = 0;
    while (*text != '\0') {
        const size_t length = line_length(text, width / type.size, width_in_ems);
        if (out != NULL) {
            fprintf(out, "<text x=\"%g\" y=\"%.1f\" font-size=\"%g\" fill=\"%s\"%s>", at.x,
                    at.y + height + type.size, type.size, COLOURS[type.hue],
                    type.bold ? " font-weight=\"bold\"" : "");
            write_escaped(out, text, length);
            fputs("</text>\n", out);
        }
        height += type.size * LINE_SPACING;
        text += length + (text[length] == ' ');
    }
    return height;
}

static void write_point(SvgPen *svg, shv_vec2 point) {
    fprintf(svg->out, "%s%.1f %.1f", svg->in_path ? "L" : "<path d=\"M", point.x, point.y);
    svg->in_path = true;
    svg->written = point;
}

static void write_held(SvgPen *svg) {
    if (svg->holding) {
        write_point(svg, svg->held);
    }
    svg->holding = false;
}

static bool held_is_slight(const SvgPen *svg, shv_vec2 next) {
    const shv_vec2 run = vector_sub(next, svg->written);
    const shv_vec2 to_held = vector_sub(svg->held, svg->written);
    return vector_length(run) < SLIGHT_RUN && vector_length(to_held) <= vector_length(run) &&
           fabs(vector_cross(vector_unit(run), to_held)) < SLIGHT_TURN;
}

static void add_corner(SvgPen *svg, shv_vec2 corner) {
    if (!svg->in_path) {
        write_point(svg, corner);
        return;
    }
    if (!held_is_slight(svg, corner)) {
        write_held(svg);
    }
    svg->held = corner;
    svg->holding = true;
}

static void extend(Pen *pen, Bend bend) {
    SvgPen *svg = (SvgPen *)pen;
    add_corner(svg, bend_point(bend, 0));
    if (bend.radius * bend.sweep < 1) {
        return;
    }
    write_held(svg);
    svg->written = bend_point(bend, 1);
    fprintf(svg->out, "A%.2f %.2f 0 0 1 %.1f %.1f", bend.radius, bend.radius, svg->written.x,
            svg->written.y);
}

static void paint(Pen *pen, Ink ink, bool closed) {
    SvgPen *svg = (SvgPen *)pen;
    write_held(svg);
    svg->in_path = false;
    fputs(closed ? "Z\"" : "\"", svg->out);
    if (closed && ink.fill > 0) {
        fprintf(svg->out, " fill=\"%s\" fill-opacity=\"%g\"", COLOURS[ink.hue], ink.fill);
    }
    if (ink.line > 0) {
        fprintf(svg->out, " stroke=\"%s\" stroke-opacity=\"%g\" stroke-width=\"%g\"",
                COLOURS[ink.hue], ink.line, ink.width);
    }
    if (ink.dash > 0) {
        fprintf(svg->out, " stroke-dasharray=\"%g\"", ink.dash);
    }
    fputs("/>\n", svg->out);
}

static shv_vec2 measure(Pen *pen, const char *text) {
    (void)pen;
    return (shv_vec2){width_in_ems(text, strlen(text)) * LABEL_SIZE + 4, LABEL_SIZE + 3};
}

static void write_label(Pen *pen, shv_vec2 centre, const char *text, Hue hue) {
    FILE *out = ((SvgPen *)pen)->out;
    const shv_vec2 size = measure(pen, text);
    fprintf(out,
            "<rect x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%g\" rx=\"4\" fill=\"#fff\" "
            "opacity=\".75\"/><text x=\"%.1f\" y=\"%.1f\" font-size=\"%g\" "
            "text-anchor=\"middle\" fill=\"%s\">",
            centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y, centre.x,
            centre.y + LABEL_SIZE / 3, LABEL_SIZE, COLOURS[hue]);
    write_escaped(out, text, strlen(text));
    fputs("</text>\n", out);
}

SvgPen svg_pen(FILE *out, Language language) {
    static const Medium medium = {extend, paint, write_label, measure};
    return (SvgPen){.pen = {.medium = &medium, .language = language}, .out = out};
}
