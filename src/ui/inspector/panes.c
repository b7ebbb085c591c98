#include "ui/inspector/panes.h"

#include "explain/diagram.h"
#include "explain/marks.h"
#include "explain/sentences.h"
#include "ui/gfx/number.h"
#include "ui/inspector/canvas_pen.h"
#include "ui/shared/figures.h"
#include "ui/shared/game_view.h"

enum { GAP = 6, SAMPLE_WIDTH = 22, AXIS_LENGTH = 24 };

static const TextStyle NOTE = {.size = SIZE_SMALL, .colour = COLOUR_MUTED};

static Text body_name(const Inspector *inspector, size_t index) {
    const Game *game = inspector->session->game;
    const Language language = inspector->context->language;
    if (index == game_player(game)) {
        return text_fill(language, TEXT_INSPECT_PLAYER, NULL, 0);
    }
    const char *name = phrase_in(&game_scene(game)->objects[index].name, language);
    const int number = game_body(game, index).number;
    if (*name) {
        return TEXT_FORMAT(language, number > 0 ? TEXT_INSPECT_NUMBERED : TEXT_INSPECT_NAMED, name,
                           format_number(number, 0).chars);
    }
    return TEXT_FORMAT(language, number > 0 ? TEXT_INSPECT_OBJECT : TEXT_INSPECT_WALL,
                       format_number(number, 0).chars);
}

/* A shape keeps its colour when it is swapped, and a body has the one that it has in the game. */
static Colour shape_colour(const Inspector *inspector, size_t body, const ShapeSpec *spec) {
    const Game *game = inspector->session->game;
    if (!inspector->screen.runs_game) {
        return spec == &inspector->pair.a ? COLOUR_PUSHABLE : COLOUR_PLAYER;
    }
    if (body == game_player(game)) {
        return COLOUR_PLAYER;
    }
    const shv_mode mode = game_body(game, body).mode;
    return figure_mode_colour(mode == SHV_MODE_WALL ? SHV_MODE_SOLID : mode);
}

/* Fills in the contact's number, how many there are, and their tick if it is past. */
static Text contact_words(const Inspector *inspector, TextId words) {
    const PastContact *past = session_past_contact(inspector->session);
    return TEXT_FORMAT(inspector->context->language, words,
                       format_number((double)inspector->subject.contact, 0).chars,
                       format_number((double)inspector_contacts(inspector).count, 0).chars,
                       format_number(past ? (double)past->tick : 0, 0).chars);
}

static TextId subject_note(const Inspector *inspector) {
    const Selection selection = inspector->selection;
    if (inspector->source != SOURCE_GAME) {
        return inspector->source == SOURCE_DRAG ? TEXT_INSPECT_MOVED : TEXT_INSPECT_PAST;
    }
    if (inspector->subject.contact > 0) {
        return TEXT_INSPECT_CONTACT;
    }
    if (selection.body != NO_BODY && selection.other == NO_BODY) {
        return TEXT_INSPECT_PICKED;
    }
    return session_past_contact(inspector->session) ? TEXT_INSPECT_NEAREST_OR_PAST
                                                    : TEXT_INSPECT_NEAREST;
}

static void draw_state(const Inspector *inspector, Canvas *canvas, Area row) {
    shv_vec2 at = {MARGIN, area_centre(row).y};
    at.x += MARGIN + label_at(canvas, at, context_text(inspector->context, TEXT_DO_INSPECTOR),
                              (TextStyle){.size = SIZE_HEADING, .bold = true});
    if (inspector->screen.runs_game) {
        const bool paused = inspector->session->paused;
        const Text state = TEXT_FORMAT(inspector->context->language,
                                       paused ? TEXT_INSPECT_PAUSED : TEXT_INSPECT_LIVE,
                                       format_number((double)inspector->tick, 0).chars);
        const TextStyle style = {
            .size = 14, .bold = true, .colour = paused ? COLOUR_TEAL : COLOUR_GOAL};
        at.x += MARGIN + label_at(canvas, at, state.chars, style);
    }
    if (inspector->screen.runs_game && inspector->subject.spec_a) {
        label_at(canvas, at, contact_words(inspector, subject_note(inspector)).chars,
                 (TextStyle){.size = 14, .colour = COLOUR_MUTED});
    }
}

static void draw_header(const Inspector *inspector, Canvas *canvas, const InspectorLayout *layout) {
    const Context *context = inspector->context;
    const TextId names[BUTTON_COUNT] = {
        [BUTTON_SWAP] = context->compact ? TEXT_INSPECT_SWAP_SHORT : TEXT_INSPECT_DO_SWAP,
        [BUTTON_FIT] = context->compact ? TEXT_INSPECT_FIT_SHORT : TEXT_INSPECT_DO_FIT,
        [BUTTON_CLOSE] = TEXT_DO_CLOSE,
        [BUTTON_LINK] = TEXT_DO_LINK};
    Area row = layout->header;
    canvas_fill(canvas, row, COLOUR_PANEL);
    canvas_fill(canvas, area_cut_bottom(&row, 1), COLOUR_BORDER);
    if (!context->compact) {
        draw_state(inspector, canvas, row);
    } else if (layout->slider.y > row.h && !context->browser) {
        label_at(canvas, (shv_vec2){COMPACT_MARGIN, area_centre(row).y},
                 context_text(context, TEXT_DO_INSPECTOR),
                 (TextStyle){.size = SIZE_HEADING, .bold = true});
    }
    for (Button button = BUTTON_SWAP; button <= BUTTON_LINK; button++) {
        if (layout->buttons[button].w == 0) {
            continue;
        }
        const Area area = layout->buttons[button];
        widget_button(canvas, area, context_text(context, names[button]),
                      (ButtonState){.hovered = area_holds(area, context->mouse),
                                    .selected = button == BUTTON_SWAP && inspector->swapped});
    }
}

/* Returns the row that is left for its title. */
static Area draw_caption(Canvas *canvas, Area area, const char *note) {
    canvas_fill(canvas, area, COLOUR_BACKDROP);
    area = area_inset(area, MARGIN, 0);
    area_cut_top(&area, GAP);
    const Area title = area_cut_top(&area, 20);
    if (area.h > 0) {
        area.h += GAP;
        label_wrap(canvas, area, note, NOTE);
    }
    return title;
}

static void draw_captions(const Inspector *inspector, Canvas *canvas, const InspectorLayout *layout,
                          Links *links) {
    const TextStyle bold = {.bold = true};
    const Subject shown = inspector_shown(inspector);
    if (inspector->screen.runs_game && shown.spec_a) {
        const Text names =
            TEXT_FORMAT(inspector->context->language, TEXT_INSPECT_NAMES,
                        body_name(inspector, shown.a).chars, body_name(inspector, shown.b).chars);
        const Area title = draw_caption(canvas, layout->captions[PANE_SHAPES],
                                        context_text(inspector->context, TEXT_INSPECT_PICK));
        label_in(canvas, title, names.chars, bold);
    } else {
        const Area title = draw_caption(canvas, layout->captions[PANE_SHAPES],
                                        context_text(inspector->context, TEXT_INSPECT_DRAG));
        label_in(canvas, title, context_text(inspector->context, TEXT_INSPECT_SHAPES), bold);
    }
    const Area title = draw_caption(canvas, layout->captions[PANE_DIFFERENCE],
                                    context_text(inspector->context, TEXT_SAY_DIFFERENCE));
    links_draw(links, canvas, title, context_text(inspector->context, TEXT_INSPECT_DIFFERENCE),
               bold, lesson_of_mark(MARK_DIFFERENCE));
}

static shv_rect frame_of(Area area) {
    return (shv_rect){{area.x, area.y}, {area.x + area.w, area.y + area.h}};
}

/* The rest of the scene is dimmed, and more so while a step or a moved pair is studied. */
static void draw_scene(const Inspector *inspector, Canvas *canvas, const Camera *camera) {
    const Question *question = &inspector->subject.question;
    const bool studying = inspector->step != STEP_ANSWER || inspector->source != SOURCE_GAME;
    const size_t pair[] = {inspector->subject.a, inspector->subject.b};
    game_view_draw(inspector->session, inspector->context->language, canvas, camera,
                   (GameBodies){pair, inspector->subject.spec_a ? 2 : 0});
    if (inspector->subject.spec_a) {
        canvas_box(canvas, camera->viewport, 0,
                   (Paint){.fill = colour_fade(COLOUR_BACKDROP, studying ? 0.8 : 0.45)});
        const Paint blank = {.fill = COLOUR_BACKDROP};
        figure_shape(canvas, camera, &question->a.shape, question->a.pose, blank);
        figure_shape(canvas, camera, &question->b.shape, question->b.pose, blank);
    }
}

/* In a corner of the difference's pane, away from the origin. */
static Area close_up_area(const Camera *camera) {
    const Area pane = area_inset(camera->viewport, 10, 10);
    const Area last = {pane.x + pane.w - CLOSE_UP_WIDTH, pane.y + pane.h - CLOSE_UP_HEIGHT,
                       CLOSE_UP_WIDTH, CLOSE_UP_HEIGHT};
    const shv_vec2 origin = camera_to_screen(camera, (shv_vec2){0, 0});
    return area_holds(area_inset(last, -MARGIN, -MARGIN), origin)
               ? (Area){pane.x, pane.y, last.w, last.h}
               : last;
}

static void draw_difference(const Inspector *inspector, CanvasPen *pen, const Camera *camera) {
    const Explanation *explanation = &inspector->explanation;
    const Area area = close_up_area(camera);
    const shv_rect frame = frame_of(area);
    const bool has_room = camera->viewport.h >= 1.5 * CLOSE_UP_HEIGHT;
    const bool close_up =
        has_room && diagram_close_up_factor(explanation, inspector->step, camera->zoom, frame) > 0;
    if (close_up) {
        pen_keep_clear(&pen->pen, frame);
    }
    diagram_difference(&pen->pen, explanation, inspector->step);
    if (close_up) {
        canvas_box(pen->canvas, area_inset(area, -2, -2), 4,
                   (Paint){.fill = COLOUR_BACKDROP, .line = COLOUR_WALL, .width = 1});
        canvas_clip(pen->canvas, area);
        diagram_close_up(&pen->pen, explanation, camera->zoom, frame);
    }
}

/* In the pane's bottom left corner. Textbooks draw y upward, and a screen has it downward. */
static void draw_axes(CanvasPen *pen, Area pane) {
    const bool y_up = pen->pen.view.y_up;
    const shv_vec2 top = {pane.x + MARGIN, pane.y + pane.h - AXIS_LENGTH - 2 * GAP};
    const shv_vec2 foot = {top.x, top.y + AXIS_LENGTH};
    const shv_vec2 from = y_up ? foot : top;
    const shv_vec2 tip = y_up ? top : foot;
    const shv_vec2 right = {from.x + AXIS_LENGTH, from.y};
    const Paint paint = {.line = COLOUR_MUTED, .width = 1};
    canvas_arrow(pen->canvas, from, right, paint);
    canvas_arrow(pen->canvas, from, tip, paint);
    label_at(pen->canvas, (shv_vec2){right.x + GAP, right.y - 1}, "x", NOTE);
    const double width =
        label_at(pen->canvas, (shv_vec2){tip.x + GAP + 2, tip.y + (y_up ? 4 : -4)},
                 text_get(pen->pen.language, y_up ? TEXT_REPLAY_Y_UP : TEXT_INSPECT_Y_DOWN), NOTE);
    pen_keep_clear(&pen->pen, (shv_rect){top, {foot.x + GAP + width, foot.y + GAP}});
}

/* Over the shapes, where even a phone has room: that a contact was made up, and the way to the
 * next. */
static void draw_contact_marks(const Inspector *inspector, Canvas *canvas,
                               const InspectorLayout *layout) {
    const Area pane = layout->panes[PANE_SHAPES];
    const Area button = layout->buttons[BUTTON_CONTACT];
    if (inspector->subject.question.parts.is_rebuilt) {
        widget_tag(canvas, (shv_vec2){area_centre(pane).x, pane.y + 16},
                   context_text(inspector->context, TEXT_INSPECT_REBUILT), COLOUR_PUSHABLE);
    }
    if (inspector->screen.runs_game && button.w > 0) {
        const TextId name =
            inspector->subject.contact > 0 ? TEXT_INSPECT_CYCLE_SHORT : TEXT_INSPECT_CYCLE_NONE;
        widget_button(canvas, button, contact_words(inspector, name).chars,
                      (ButtonState){.disabled = inspector_contacts(inspector).count == 0});
    }
}

static void draw_pane(const Inspector *inspector, CanvasPen *pen, PaneId id) {
    const Camera *camera = &inspector->panes[id].camera;
    const bool has_subject = inspector->explanation.step_count > 0;
    const Area whole = canvas_clip(pen->canvas, camera->viewport);
    if (id == PANE_SHAPES && inspector->screen.runs_game) {
        draw_scene(inspector, pen->canvas, camera);
    } else {
        figure_backdrop(pen->canvas, camera);
    }
    pen->pen.view = (View){frame_of(camera->viewport), camera->centre, camera->zoom, camera->y_up};
    draw_axes(pen, camera->viewport);
    if (has_subject && id == PANE_SHAPES) {
        diagram_shapes(&pen->pen, &inspector->explanation, inspector->step);
    } else if (has_subject) {
        draw_difference(inspector, pen, camera);
    }
    canvas_clip(pen->canvas, whole);
}

static void draw_legend(const Inspector *inspector, CanvasPen *pen, Area row, Links *links) {
    const Explanation *explanation = &inspector->explanation;
    canvas_fill(pen->canvas, row, COLOUR_BACKDROP);
    canvas_fill(pen->canvas, area_cut_top(&row, 1), COLOUR_BORDER);
    shv_vec2 at = {MARGIN, area_centre(row).y};
    for (Mark mark = 0; mark < MARK_COUNT && explanation->step_count > 0; mark++) {
        const char *name = text_get(pen->pen.language, mark_name(mark));
        const double end = at.x + SAMPLE_WIDTH + GAP + label_width(pen->canvas, name, NOTE);
        if (mark_is_shown(explanation, inspector->step, mark) && end <= row.w - GAP) {
            mark_draw_sample(&pen->pen, explanation, mark,
                             (shv_rect){{at.x, at.y - 6}, {at.x + SAMPLE_WIDTH, at.y + 6}});
            links_draw(links, pen->canvas, (Area){at.x + SAMPLE_WIDTH + GAP, row.y, row.w, row.h},
                       name, NOTE, lesson_of_mark(mark));
            at.x = end + MARGIN;
        }
    }
}

void panes_draw(const Inspector *inspector, Canvas *canvas, const InspectorLayout *layout,
                Links *links) {
    const Subject shown = inspector_shown(inspector);
    CanvasPen pen = canvas_pen(canvas, inspector->context->language,
                               shape_colour(inspector, shown.a, shown.spec_a),
                               shape_colour(inspector, shown.b, shown.spec_b));
    draw_captions(inspector, canvas, layout, links);
    draw_header(inspector, canvas, layout);
    for (PaneId id = 0; id < PANE_COUNT; id++) {
        draw_pane(inspector, &pen, id);
    }
    draw_contact_marks(inspector, canvas, layout);
    const Area right = layout->captions[PANE_DIFFERENCE];
    canvas_fill(canvas, (Area){right.x, right.y, 1, layout->legend.y - right.y}, COLOUR_BORDER);
    if (layout->legend.h > 0) {
        draw_legend(inspector, &pen, layout->legend, links);
    } else {
        canvas_fill(canvas, (Area){right.x, right.y, right.w, 1}, COLOUR_BORDER);
    }
}
