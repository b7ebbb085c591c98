#include "explain/svg.h"

#include "base/vector.h"
#include "explain/diagram.h"
#include "explain/marks.h"
#include "explain/sentences.h"
#include "explain/svg_pen.h"

#include <stdlib.h>

/* A panel holds the shapes, their difference and the words, side by side. */
enum {
    GAP = 12,
    SHAPES_WIDTH = 240,
    DIFFERENCE_WIDTH = 300,
    WORDS_WIDTH = 240,
    PANEL_WIDTH = SHAPES_WIDTH + DIFFERENCE_WIDTH + WORDS_WIDTH + 2 * GAP,
    PANEL_HEIGHT = 250,
    CLOSE_UP_TOP = 132,
    CLOSE_UP_HEIGHT = 86,
    PICTURE_MARGIN = 30,
    LEGEND_COLUMNS = 3,
    LEGEND_ROW = 22,
    MOST_IN_ONE_COLUMN = 40 /* past this the figure is a square, as viewers limit its height */
};

static const SvgType HEADING = {15, HUE_PLAIN, true};
static const SvgType BODY = {13, HUE_PLAIN, false};
static const SvgType NOTE = {12, HUE_PLAIN, false};

static View view_fitting(double width, shv_rect bounds) {
    const shv_vec2 size = rect_size(bounds);
    const double units =
        fmax(size.x / (width - 2 * PICTURE_MARGIN), size.y / (PANEL_HEIGHT - 2 * PICTURE_MARGIN));
    return (View){
        {{0, 0}, {width, PANEL_HEIGHT}}, rect_centre(bounds), .zoom = units > 0 ? 1 / units : 1};
}

/* A nested svg element clips what is drawn in it. */
static void open_picture(SvgPen *svg, int x, int width, shv_rect bounds) {
    fprintf(svg->out, "<svg x=\"%d\" width=\"%d\" height=\"%d\">\n", x, width, PANEL_HEIGHT);
    svg->pen.view = view_fitting(width, bounds);
}

/* The close-up goes under the words, and magnifies the picture that was drawn last. */
static void write_close_up(SvgPen *svg, const Explanation *explanation, int step) {
    const shv_rect frame = {{0, 0}, {WORDS_WIDTH, CLOSE_UP_HEIGHT}};
    const double zoom = svg->pen.view.zoom;
    if (diagram_close_up_factor(explanation, step, zoom, frame) > 0) {
        fprintf(svg->out,
                "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">\n"
                "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\" stroke=\"#d9deea\"/>\n",
                SHAPES_WIDTH + DIFFERENCE_WIDTH + GAP, CLOSE_UP_TOP, WORDS_WIDTH, CLOSE_UP_HEIGHT);
        diagram_close_up(&svg->pen, explanation, zoom, frame);
        fputs("</svg>\n", svg->out);
    }
}

static void write_panel(SvgPen *svg, const Explanation *explanation, int step, shv_vec2 at) {
    FILE *out = svg->out;
    const Language language = svg->pen.language;
    fprintf(out,
            "<g id=\"step-%d\" transform=\"translate(%.0f %.0f)\">\n"
            "<rect width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#f8f9fc\" stroke=\"#d9deea\"/>\n"
            "<path d=\"M%d 0v%dm%d 0V0\" stroke=\"#d9deea\"/>\n",
            step + 1, at.x, at.y, PANEL_WIDTH, PANEL_HEIGHT, SHAPES_WIDTH, PANEL_HEIGHT,
            DIFFERENCE_WIDTH);
    open_picture(svg, 0, SHAPES_WIDTH, diagram_shapes_bounds(explanation));
    diagram_shapes(&svg->pen, explanation, step);
    fputs("</svg>\n", out);
    open_picture(svg, SHAPES_WIDTH, DIFFERENCE_WIDTH, diagram_difference_bounds(explanation));
    diagram_difference(&svg->pen, explanation, step);
    fputs("</svg>\n", out);
    write_close_up(svg, explanation, step);

    shv_vec2 words = {SHAPES_WIDTH + DIFFERENCE_WIDTH + GAP, GAP};
    const Text title = step_title(explanation, step, language);
    const Text sentence = step_sentence(explanation, step, language);
    words.y += svg_paragraph(out, words, WORDS_WIDTH, title.chars, HEADING) + 4;
    svg_paragraph(out, words, WORDS_WIDTH, sentence.chars, BODY);
    words.y = PANEL_HEIGHT - GAP - NOTE.size - 4;
    svg_paragraph(out, words, WORDS_WIDTH, step_bounds(explanation, step, language).chars, NOTE);
    fputs("</g>\n", out);
}

/* Returns where it ends. With a NULL `out` it only measures. */
static double write_heading(FILE *out, const Explanation *explanation, Language language) {
    const Text answer = step_sentence(explanation, STEP_ANSWER, language);
    const Text verdict = verdict_sentence(explanation, language);
    const Hue verdict_hue = explanation->verdict == VERDICT_RIGHT ? HUE_RIGHT : HUE_WRONG;
    shv_vec2 at = {GAP, GAP};
    at.y += svg_paragraph(out, at, PANEL_WIDTH, text_get(language, TEXT_SAY_DIFFERENCE), BODY);
    at.y += svg_paragraph(out, at, PANEL_WIDTH, answer.chars, BODY);
    at.y += svg_paragraph(out, at, PANEL_WIDTH, verdict.chars,
                          (SvgType){BODY.size, verdict_hue, false});
    return ceil(at.y) + GAP;
}

static int list_marks(const Explanation *explanation, Mark marks[MARK_COUNT]) {
    int count = 0;
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        for (int step = 0; step < explanation->step_count; step++) {
            if (mark_is_shown(explanation, step, mark)) {
                marks[count++] = mark;
                break;
            }
        }
    }
    return count;
}

static void write_legend_row(SvgPen *svg, const Explanation *explanation, Mark mark, shv_vec2 at) {
    mark_draw_sample(&svg->pen, explanation, mark,
                     (shv_rect){{at.x, at.y + 2}, {at.x + 24, at.y + 14}});
    svg_paragraph(svg->out, (shv_vec2){at.x + 32, at.y}, PANEL_WIDTH,
                  text_get(svg->pen.language, mark_name(mark)), NOTE);
}

void explanation_write_svg(const Explanation *explanation, Language language, FILE *out) {
    const int count = explanation->step_count;
    const int across = PANEL_WIDTH + GAP;
    const int down = PANEL_HEIGHT + GAP;
    const int columns =
        count <= MOST_IN_ONE_COLUMN ? 1 : (int)ceil(sqrt((double)count * down / across));
    const int rows = (count + columns - 1) / columns;
    Mark marks[MARK_COUNT];
    const int mark_count = list_marks(explanation, marks);
    const int legend_rows = (mark_count + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS;
    const double legend_top = write_heading(NULL, explanation, language);
    const double top = legend_top + legend_rows * LEGEND_ROW + GAP;
    const int width = GAP + columns * across;
    const double height = top + rows * down;

    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xml:lang=\"%s\" width=\"%d\" "
            "height=\"%.0f\" viewBox=\"0 0 %d %.0f\" fill=\"none\" stroke-linejoin=\"round\" "
            "font-family=\"NanumGothic, Helvetica, Arial, sans-serif\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            language_code(language), width, height, width, height);
    write_heading(out, explanation, language);
    SvgPen svg = svg_pen(out, language);
    for (int i = 0; i < mark_count; i++) {
        const div_t cell = div(i, LEGEND_COLUMNS);
        write_legend_row(&svg, explanation, marks[i],
                         (shv_vec2){GAP + cell.rem * (double)PANEL_WIDTH / LEGEND_COLUMNS,
                                    legend_top + cell.quot * LEGEND_ROW});
    }
    for (int step = 0; step < count; step++) {
        const div_t cell = div(step, columns);
        write_panel(&svg, explanation, step,
                    (shv_vec2){GAP + cell.rem * across, top + cell.quot * down});
    }
    fputs("</svg>\n", out);
}
