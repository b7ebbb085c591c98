#include "ui/inspector/step_panel.h"

#include "base/vector.h"
#include "explain/sentences.h"

/* In points. Marks for each step are left out where they would be nearer than LEAST_SPACING. */
enum { LEAST_SPACING = 9, LINE_HEIGHT = 22, AXIS_WIDTH = 46 };

static const TextStyle NOTE = {.size = SIZE_SMALL, .colour = COLOUR_MUTED};
static const TextStyle TINY = {.size = 11, .colour = COLOUR_MUTED};

static void draw_icon(Canvas *canvas, shv_vec2 at, Button button, bool playing) {
    if (button != BUTTON_PLAY) {
        const double way = button == BUTTON_BACK ? -3 : 3;
        canvas_path_point(canvas, (shv_vec2){at.x - way, at.y - 6});
        canvas_path_point(canvas, (shv_vec2){at.x + way, at.y});
        canvas_path_point(canvas, (shv_vec2){at.x - way, at.y + 6});
        canvas_path_stroke(canvas, (Paint){.line = COLOUR_TEXT, .width = 2});
    } else if (playing) {
        canvas_fill(canvas, (Area){at.x - 5, at.y - 6, 4, 12}, COLOUR_TEXT);
        canvas_fill(canvas, (Area){at.x + 2, at.y - 6, 4, 12}, COLOUR_TEXT);
    } else {
        const shv_vec2 corners[] = {{at.x - 4, at.y - 7}, {at.x + 7, at.y}, {at.x - 4, at.y + 7}};
        canvas_polygon(canvas, corners, 3, (Paint){.fill = COLOUR_TEXT});
    }
}

static void draw_buttons(const Inspector *inspector, Canvas *canvas,
                         const InspectorLayout *layout) {
    for (Button button = BUTTON_BACK; button <= BUTTON_FORWARD; button++) {
        const Area area = layout->buttons[button];
        widget_button(canvas, area, "",
                      (ButtonState){.hovered = area_holds(area, inspector->context->mouse),
                                    .selected = button == BUTTON_PLAY && inspector->autoplay});
        draw_icon(canvas, area_centre(area), button, inspector->autoplay);
    }
}

/* A notch for each step, and a name under the first of each kind and under the answer. */
static void draw_slider(const Inspector *inspector, Language language, Canvas *canvas, Area area) {
    const Explanation *explanation = &inspector->explanation;
    const int count = explanation->step_count;
    const double spacing = area.w / count;
    const double y = area.y + 9;
    const shv_vec2 knob = {area.x + spacing * inspector_position(inspector), y};
    canvas_line(canvas, knob, (shv_vec2){area.x + area.w, y},
                (Paint){.line = COLOUR_BORDER, .width = 3});
    canvas_line(canvas, (shv_vec2){area.x, y}, knob, (Paint){.line = COLOUR_TEAL, .width = 3});
    double names_start = INFINITY;
    for (int i = count; i >= 0; i--) {
        const shv_vec2 at = {area.x + spacing * i, y};
        const bool first =
            i == 0 || i == count || step_kind(explanation, i) != step_kind(explanation, i - 1);
        if (first || spacing >= LEAST_SPACING) {
            canvas_circle(canvas, at, 3.5,
                          (Paint){.fill = at.x <= knob.x ? COLOUR_TEAL : COLOUR_WALL});
        }
        if (first || spacing >= 6 * LEAST_SPACING) {
            const Text name = step_title(explanation, i == count ? STEP_ANSWER : i, language);
            const double half = label_width(canvas, name.chars, TINY) / 2;
            if (at.x + half < names_start) {
                label_at(canvas, (shv_vec2){at.x - half, y + 17}, name.chars, TINY);
                names_start = at.x - half - 4;
            }
        }
    }
    canvas_circle(canvas, knob, 7, (Paint){.fill = COLOUR_TEXT});
}

static Colour verdict_colour(const Explanation *explanation) {
    return explanation->verdict == VERDICT_RIGHT ? COLOUR_GOAL : COLOUR_ERROR;
}

static void draw_sentence(const Inspector *inspector, Language language, Canvas *canvas, Area area,
                          Links *links) {
    const Explanation *explanation = &inspector->explanation;
    const int step = inspector->step;
    Area row = area_cut_top(&area, LINE_HEIGHT);
    const Text title = step_title(explanation, step, language);
    area_cut_left(&row, 12 + links_draw(links, canvas, row, title.chars,
                                        (TextStyle){.bold = true, .colour = COLOUR_TEAL},
                                        lesson_of_step(explanation, step)));
    const Text stop = yes_or_no_sentence(explanation, step, language);
    const bool stops_here = step == explanation_yes_or_no_step(explanation);
    const TextStyle style = {.size = SIZE_SMALL, .colour = stops_here ? COLOUR_TEXT : COLOUR_MUTED};
    links_draw(links, canvas, area_cut_right(&row, label_width(canvas, stop.chars, style)),
               stop.chars, style, LESSON_GJK);
    area_cut_right(&row, 12);
    const Brief count = brief_number(explanation->step_count, 0);
    const TextId invite =
        explanation->step_count > 1 ? TEXT_INSPECT_INVITE : TEXT_INSPECT_INVITE_ONE;
    const Text note = step == STEP_ANSWER
                          ? TEXT_FORMAT(language, invite, count.chars)
                          : TEXT_FORMAT(language, TEXT_INSPECT_STEP_OF,
                                        brief_number(step + 1, 0).chars, count.chars);
    label_in(canvas, row, note.chars, NOTE);

    area.h += LINE_HEIGHT / 2.0;
    const Text sentence = step_sentence(explanation, step, language);
    area_cut_top(&area, label_wrap(canvas, area, sentence.chars, (TextStyle){0}));
    if (step == STEP_ANSWER) {
        label_in(canvas, area_cut_top(&area, LINE_HEIGHT),
                 verdict_sentence(explanation, language).chars,
                 (TextStyle){.bold = true, .colour = verdict_colour(explanation)});
    }
}

static void draw_compact_sentence(const Inspector *inspector, Language language, Canvas *canvas,
                                  Area area, Links *links) {
    const Explanation *explanation = &inspector->explanation;
    const int step = inspector->step;
    TextStyle style = {.size = SIZE_SMALL};
    Area row = area_cut_top(&area, label_line_height(style));
    area_cut_left(&row,
                  12 + links_draw(links, canvas, row, step_title(explanation, step, language).chars,
                                  (TextStyle){.bold = true, .colour = COLOUR_TEAL},
                                  lesson_of_step(explanation, step)));
    area_cut_top(&area,
                 label_wrap(canvas, area, step_sentence(explanation, step, language).chars, style));
    if (step != STEP_ANSWER) {
        label_in(canvas, row, step_bounds(explanation, step, language).chars, NOTE);
    } else if (area.h >= label_line_height(style)) {
        style.bold = true;
        style.colour = verdict_colour(explanation);
        label_wrap(canvas, area, verdict_sentence(explanation, language).chars, style);
    }
}

typedef struct Plot {
    const Explanation *explanation;
    Area area;
    double low, high;
} Plot;

static shv_vec2 plot_point(const Plot *plot, int step, double value) {
    const double across = step / fmax(plot->explanation->step_count - 1, 1);
    const double down =
        plot->high > plot->low ? (plot->high - value) / (plot->high - plot->low) : 0.5;
    return (shv_vec2){plot->area.x + plot->area.w * across, plot->area.y + plot->area.h * down};
}

/* The band between the bounds, from the first step to `last`. */
static void draw_band(Canvas *canvas, const Plot *plot, int last, double strength) {
    const shv_step *steps = plot->explanation->steps;
    for (int i = 0; i <= last; i++) {
        canvas_path_point(canvas, plot_point(plot, i, steps[i].upper));
    }
    for (int i = last; i >= 0; i--) {
        canvas_path_point(canvas, plot_point(plot, i, steps[i].lower));
    }
    canvas_path_close(canvas, (Paint){.fill = colour_fade(COLOUR_TEAL, 0.2 * strength),
                                      .line = colour_fade(COLOUR_TEAL, strength)});
}

static void draw_axis(Canvas *canvas, const Plot *plot) {
    const double values[] = {0, plot->high, plot->low};
    const shv_vec2 zero = plot_point(plot, 0, 0);
    TextStyle style = TINY;
    style.align = ALIGN_RIGHT;
    canvas_line(canvas, zero, (shv_vec2){zero.x + plot->area.w, zero.y},
                (Paint){.line = COLOUR_FAINT, .width = 1, .dash = 3});
    for (int i = 0; i < 3; i++) {
        const shv_vec2 at = plot_point(plot, 0, values[i]);
        if (i == 0 || fabs(at.y - zero.y) > TINY.size) {
            label_at(canvas, (shv_vec2){at.x - 8, at.y}, brief_number(values[i], 0).chars, style);
        }
    }
}

static void draw_plot(const Inspector *inspector, Language language, Canvas *canvas, Area area) {
    const Explanation *explanation = &inspector->explanation;
    const int last = explanation->step_count - 1;
    const int now = inspector->step == STEP_ANSWER ? last : inspector->step;
    label_in(canvas, area_cut_top(&area, 18), text_get(language, TEXT_INSPECT_PLOT), NOTE);
    label_in(canvas, area_cut_bottom(&area, 18), step_bounds(explanation, now, language).chars,
             (TextStyle){.size = SIZE_SMALL, .bold = true, .align = ALIGN_CENTRE});
    area_cut_left(&area, AXIS_WIDTH);
    Plot plot = {.explanation = explanation, .area = area_inset(area, 6, 10)};
    for (int i = 0; i <= last; i++) {
        plot.low = fmin(plot.low, explanation->steps[i].lower);
        plot.high = fmax(plot.high, explanation->steps[i].upper);
    }
    draw_axis(canvas, &plot);
    draw_band(canvas, &plot, last, 0.25);
    draw_band(canvas, &plot, now, 1);
    const shv_step *taken = &explanation->steps[now];
    canvas_circle(canvas, plot_point(&plot, now, taken->upper), 3, (Paint){.fill = COLOUR_TEXT});
    canvas_circle(canvas, plot_point(&plot, now, taken->lower), 3, (Paint){.fill = COLOUR_TEXT});
}

void step_panel_draw(const Inspector *inspector, Canvas *canvas, const InspectorLayout *layout,
                     Links *links) {
    const Language language = inspector->context->language;
    Area step_panel = layout->step_panel;
    canvas_fill(canvas, step_panel, COLOUR_PANEL);
    canvas_fill(canvas, area_cut_top(&step_panel, 1), COLOUR_BORDER);
    if (inspector->explanation.step_count == 0) {
        label_in(canvas, step_panel, context_text(inspector->context, TEXT_INSPECT_NOTHING),
                 (TextStyle){.align = ALIGN_CENTRE});
        return;
    }
    draw_buttons(inspector, canvas, layout);
    draw_slider(inspector, language, canvas, layout->slider);
    if (inspector->context->compact) {
        draw_compact_sentence(inspector, language, canvas, layout->sentence, links);
    } else {
        draw_sentence(inspector, language, canvas, layout->sentence, links);
        draw_plot(inspector, language, canvas, layout->plot);
    }
}
