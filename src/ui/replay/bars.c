#include "ui/replay/bars.h"

#include "base/array.h"
#include "base/vector.h"
#include "replay/wording.h"

enum { TRACK_HEIGHT = 6, MARK_HEIGHT = 18, KNOB_RADIUS = 8, WORD_GAP = 16 };

static const struct {
    TextId name;
    Colour colour;
} TROUBLES[TROUBLE_COUNT] = {[TROUBLE_CUT_SHORT] = {TEXT_REPLAY_CUT, COLOUR_PUSHABLE},
                             [TROUBLE_STUCK] = {TEXT_REPLAY_STUCK, COLOUR_GHOST},
                             [TROUBLE_CRUSH] = {TEXT_REPLAY_CRUSH, COLOUR_ERROR},
                             [TROUBLE_REFUSAL] = {TEXT_REPLAY_REFUSED, COLOUR_TEXT}};

/* From the right end of the row, if it fits. */
static void add_word(Canvas *canvas, Area *row, const char *word, TextStyle style) {
    const double width = label_width(canvas, word, style);
    if (width < row->w) {
        label_in(canvas, area_cut_right(row, width + 1), word, style);
        area_cut_right(row, WORD_GAP);
    }
}

/* The troubles' names are the timeline's legend, and are bold in a step that has them. */
static void draw_header(const Viewer *viewer, Canvas *canvas, Area header) {
    const Context *context = viewer->context;
    const Replay *replay = viewer->replay;
    const TextStyle note = {SIZE_SMALL, .colour = COLOUR_TEAL};
    canvas_fill(canvas, header, COLOUR_PANEL);
    canvas_fill(canvas, area_cut_bottom(&header, 1), COLOUR_BORDER);
    Area row = area_inset(header, context->compact ? COMPACT_MARGIN : MARGIN, 0);
    const Text step =
        TEXT_FORMAT(context->language, TEXT_REPLAY_STEP, number_text((double)viewer->step).chars,
                    number_text((double)replay->step_count).chars);
    add_word(canvas, &row, step.chars, (TextStyle){.bold = true});
    for (Trouble trouble = 0; trouble < TROUBLE_COUNT; trouble++) {
        const bool is_now = troubles_of(&replay->moment) >> trouble & 1;
        if (replay->troubles.of_all >> trouble & 1) {
            add_word(
                canvas, &row,
                text_printf("| %s", context_text(context, TROUBLES[trouble].name)).chars,
                (TextStyle){SIZE_SMALL, is_now,
                            .colour = colour_fade(TROUBLES[trouble].colour, is_now ? 1 : 0.6)});
        }
    }
    if (viewer->speed != 1) {
        const Text speed =
            TEXT_FORMAT(context->language, TEXT_REPLAY_SPEED, wording_number(viewer->speed).chars);
        add_word(canvas, &row, speed.chars, note);
    }
    const struct {
        bool holds;
        TextId word;
    } states[] = {{viewer->camera.y_up, TEXT_REPLAY_Y_UP},
                  {viewer->follows && !context->compact, TEXT_REPLAY_FOLLOWING},
                  {replay->moment.report.has_load, TEXT_REPLAY_LOADED}};
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        if (states[i].holds) {
            add_word(canvas, &row, context_text(context, states[i].word), note);
        }
    }
    label_in(canvas, row, path_name(replay->path),
             (TextStyle){.size = context->compact ? SIZE_BODY : SIZE_HEADING, .bold = true});
}

static double x_of(const Viewer *viewer, Area timeline, int64_t step) {
    const double last = (double)viewer->replay->step_count;
    return timeline.x + timeline.w * (last > 0 ? fmin((double)step / last, 1) : 0);
}

static void draw_timeline(const Viewer *viewer, Canvas *canvas, Area timeline) {
    const Troubles *troubles = &viewer->replay->troubles;
    const double middle = area_centre(timeline).y;
    const Area track = area_around(area_centre(timeline), timeline.w, TRACK_HEIGHT);
    const double knob = x_of(viewer, timeline, viewer->step);
    canvas_box(canvas, track, 3, (Paint){.fill = COLOUR_BORDER});
    canvas_fill(canvas, (Area){track.x, track.y, knob - track.x, track.h}, COLOUR_PLAYER_FILL);
    for (Trouble trouble = 0; trouble < TROUBLE_COUNT; trouble++) {
        for (int64_t span = 0; span < TROUBLE_SPANS; span++) {
            if (troubles->spans[span].troubles >> trouble & 1) {
                const double from = x_of(viewer, timeline, span << troubles->doublings);
                const double to = x_of(viewer, timeline, (span + 1) << troubles->doublings);
                canvas_fill(
                    canvas,
                    (Area){from, middle - MARK_HEIGHT / 2.0, fmax(to - from, 2), MARK_HEIGHT},
                    TROUBLES[trouble].colour);
            }
        }
    }
    canvas_circle(canvas, (shv_vec2){knob, middle}, KNOB_RADIUS,
                  (Paint){.fill = COLOUR_PLAYER, .line = COLOUR_PANEL, .width = 2});
}

static void draw_button(Viewer *viewer, Canvas *canvas, Area area, const char *text, Keycode key) {
    widget_button(canvas, area, text,
                  (ButtonState){.hovered = area_holds(area, viewer->context->mouse),
                                .selected = key == 'f' && viewer->follows});
    viewer_add_spot(viewer, (Spot){area, SPOT_KEY, (uint32_t)key});
}

static void draw_steppers(Viewer *viewer, Canvas *canvas, Area row) {
    draw_button(viewer, canvas, area_cut_left(&row, TOUCH_TARGET), "−1", KEYCODE_LEFT);
    draw_button(viewer, canvas, area_cut_right(&row, TOUCH_TARGET), "+1", KEYCODE_RIGHT);
    draw_button(
        viewer, canvas, area_inset(row, COMPACT_GAP, 0),
        context_text(viewer->context, viewer->is_playing ? TEXT_DO_PAUSE : TEXT_REPLAY_DO_PLAY),
        KEYCODE_SPACE);
}

static void draw_buttons(Viewer *viewer, Canvas *canvas, Area strip) {
    static const struct {
        TextId name;
        Keycode key;
    } buttons[] = {{TEXT_DO_MENU, KEYCODE_ESC},
                   {TEXT_REPLAY_DO_FOLLOW, 'f'},
                   {TEXT_REPLAY_DO_FLIP, 'y'},
                   {TEXT_REPLAY_DO_INSPECT, 'i'},
                   {TEXT_REPLAY_DO_SAVE, 's'}};
    canvas_fill(canvas, strip, COLOUR_PANEL);
    strip = area_inset(area_cut_top(&strip, TOUCH_TARGET), COMPACT_GAP, 0);
    for (int i = 0; i < (int)COUNT_OF(buttons); i++) {
        draw_button(viewer, canvas, area_column(strip, i, COUNT_OF(buttons), COMPACT_GAP / 2.0),
                    context_text(viewer->context, buttons[i].name), buttons[i].key);
    }
}

void bars_draw(Viewer *viewer, Canvas *canvas, const ViewerLayout *layout) {
    Area transport = layout->transport;
    draw_header(viewer, canvas, layout->header);
    canvas_fill(canvas, transport, COLOUR_PANEL);
    canvas_fill(canvas, area_cut_top(&transport, 1), COLOUR_BORDER);
    draw_steppers(viewer, canvas, layout->steppers);
    draw_timeline(viewer, canvas, layout->timeline);
    if (layout->buttons.h > 0) {
        draw_buttons(viewer, canvas, layout->buttons);
    }
}
