/* The layout, and the upper part of the screen: the header, the two panes and their legend. */
#include "explain/diagram.h"
#include "explain/marks.h"
#include "explain/sentences.h"
#include "ui/inspector/canvas_pen.h"
#include "ui/inspector/model.h"
#include "ui/play/readout.h"
#include "ui/shared/figures.h"

enum {
    HEADER_HEIGHT = 44,
    CAPTION_HEIGHT = 66,
    LEGEND_HEIGHT = 30,
    DESK_HEIGHT = 150,
    PLOT_WIDTH = 320,
    TRANSPORT_WIDTH = 38,
    HEADER_BUTTON_WIDTH = 124,
    GAP = 6,
    SAMPLE_WIDTH = 22
};

static const Type NOTE = {.size = SIZE_SMALL, .colour = COLOUR_MUTED};

Layout inspector_layout(Area bounds) {
    Layout layout = {.header = area_cut_top(&bounds, HEADER_HEIGHT)};
    layout.keys = area_cut_bottom(&bounds, BAR_HEIGHT);
    layout.desk = area_cut_bottom(&bounds, DESK_HEIGHT);
    layout.legend = area_cut_bottom(&bounds, LEGEND_HEIGHT);
    layout.panes[PANE_SHAPES] = area_cut_left(&bounds, bounds.w / 2);
    layout.panes[PANE_DIFFERENCE] = bounds;
    for (PaneId id = 0; id < PANE_COUNT; id++) {
        layout.captions[id] = area_cut_top(&layout.panes[id], CAPTION_HEIGHT);
    }

    Area header = area_inset(layout.header, MARGIN, 8);
    layout.buttons[BUTTON_FIT] = area_cut_right(&header, HEADER_BUTTON_WIDTH);
    area_cut_right(&header, GAP);
    layout.buttons[BUTTON_SWAP] = area_cut_right(&header, HEADER_BUTTON_WIDTH);

    Area desk = area_inset(layout.desk, MARGIN, 10);
    layout.plot = area_cut_right(&desk, PLOT_WIDTH);
    area_cut_right(&desk, MARGIN + GAP);
    Area transport = area_cut_top(&desk, BUTTON_HEIGHT);
    for (Button button = BUTTON_BACK; button <= BUTTON_FORWARD; button++) {
        layout.buttons[button] = area_cut_left(&transport, TRANSPORT_WIDTH);
        area_cut_left(&transport, GAP);
    }
    layout.slider = area_inset(transport, 16, 0);
    area_cut_top(&desk, GAP);
    layout.words = desk;
    return layout;
}

static Text body_name(const App *app, size_t index) {
    const Game *game = app_game(app);
    const Language language = app_language(app);
    if (index == game_player(game)) {
        return text_fill(language, TEXT_INSPECT_PLAYER, NULL, 0);
    }
    const char *name = phrase_in(&game_scene(game)->objects[index].name, language);
    const int number = game_body(game, index).number;
    if (*name) {
        return TEXT_FORMAT(language, number > 0 ? TEXT_INSPECT_NUMBERED : TEXT_INSPECT_NAMED, name,
                           readout_number(number, 0).chars);
    }
    return TEXT_FORMAT(language, number > 0 ? TEXT_INSPECT_OBJECT : TEXT_INSPECT_WALL,
                       readout_number(number, 0).chars);
}

/* A shape keeps its colour when it is swapped, and a body has the one that it has in the game. */
static Colour shape_colour(const Inspector *inspector, const App *app, size_t body,
                           const ShapeSpec *spec) {
    const Game *game = app_game(app);
    if (!inspector->screen.plays) {
        return spec == &inspector->pair.a ? COLOUR_PUSHABLE : COLOUR_PLAYER;
    }
    if (body == game_player(game)) {
        return COLOUR_PLAYER;
    }
    const shv_mode mode = game_body(game, body).mode;
    return figure_mode_colour(mode == SHV_MODE_WALL ? SHV_MODE_SOLID : mode);
}

static Text subject_note(const Inspector *inspector, const App *app) {
    const Wish wish = inspector->wish;
    const PastContact *past = app_past_contact(app);
    if (inspector->source == SOURCE_PAST_CONTACT && past) {
        return TEXT_FORMAT(app_language(app), TEXT_INSPECT_PAST,
                           readout_number((double)past->tick, 0).chars);
    }
    TextId words = past ? TEXT_INSPECT_NEAREST_OR_PAST : TEXT_INSPECT_NEAREST;
    if (inspector->source == SOURCE_HAND) {
        words = TEXT_INSPECT_MOVED;
    } else if (inspector->subject.contact > 0) {
        words = TEXT_INSPECT_CONTACT;
    } else if (wish.body != NO_BODY && wish.other == NO_BODY) {
        words = TEXT_INSPECT_PICKED;
    }
    return TEXT_FORMAT(app_language(app), words,
                       readout_number((double)inspector->subject.contact, 0).chars,
                       readout_number((double)game_contacts(app_game(app)).count, 0).chars);
}

static void draw_header(const Inspector *inspector, App *app, Canvas *canvas,
                        const Layout *layout) {
    Area row = layout->header;
    canvas_fill(canvas, row, COLOUR_PANEL);
    canvas_fill(canvas, area_cut_bottom(&row, 1), COLOUR_BORDER);
    shv_vec2 at = {MARGIN, area_centre(row).y};
    at.x += MARGIN + label_at(canvas, at, app_text(app, TEXT_DO_INSPECTOR),
                              (Type){.size = SIZE_HEADING, .bold = true});
    if (inspector->screen.plays) {
        const bool paused = app_paused(app);
        const Text state =
            TEXT_FORMAT(app_language(app), paused ? TEXT_INSPECT_PAUSED : TEXT_INSPECT_LIVE,
                        readout_number((double)inspector->tick, 0).chars);
        const Type type = {.size = 14, .bold = true, .colour = paused ? COLOUR_TEAL : COLOUR_GOAL};
        at.x += MARGIN + label_at(canvas, at, state.chars, type);
    }
    if (inspector->screen.plays && inspector->subject.spec_a) {
        label_at(canvas, at, subject_note(inspector, app).chars,
                 (Type){.size = 14, .colour = COLOUR_MUTED});
    }
    for (Button button = BUTTON_SWAP; button <= BUTTON_FIT; button++) {
        const Area area = layout->buttons[button];
        const bool swaps = button == BUTTON_SWAP;
        widget_button(canvas, area,
                      app_text(app, swaps ? TEXT_INSPECT_DO_SWAP : TEXT_INSPECT_DO_FIT),
                      (ButtonState){.hovered = area_holds(area, app_mouse(app)),
                                    .selected = swaps && inspector->swapped});
    }
}

static void draw_caption(Canvas *canvas, Area area, const char *title, const char *note) {
    canvas_fill(canvas, area, COLOUR_BACKDROP);
    area = area_inset(area, MARGIN, 0);
    area_cut_top(&area, GAP);
    label_in(canvas, area_cut_top(&area, 20), title, (Type){.bold = true});
    area.h += GAP;
    label_wrap(canvas, area, note, NOTE);
}

static void draw_captions(const Inspector *inspector, App *app, Canvas *canvas,
                          const Layout *layout) {
    const Subject shown = inspector_shown(inspector);
    if (inspector->screen.plays && shown.spec_a) {
        const Text names =
            TEXT_FORMAT(app_language(app), TEXT_INSPECT_NAMES, body_name(app, shown.a).chars,
                        body_name(app, shown.b).chars);
        draw_caption(canvas, layout->captions[PANE_SHAPES], names.chars,
                     app_text(app, TEXT_INSPECT_PICK));
    } else {
        draw_caption(canvas, layout->captions[PANE_SHAPES], app_text(app, TEXT_INSPECT_SHAPES),
                     app_text(app, TEXT_INSPECT_DRAG));
    }
    draw_caption(canvas, layout->captions[PANE_DIFFERENCE], app_text(app, TEXT_INSPECT_DIFFERENCE),
                 app_text(app, TEXT_SAY_DIFFERENCE));
}

static shv_rect frame_of(Area area) {
    return (shv_rect){{area.x, area.y}, {area.x + area.w, area.y + area.h}};
}

/* The rest of the scene steps back, the more so once the steps are what matters. */
static void draw_scene(const Inspector *inspector, App *app, Canvas *canvas, const Camera *camera) {
    const Question *question = &inspector->subject.question;
    const bool studying = inspector->step != STEP_ANSWER || inspector->source != SOURCE_GAME;
    const size_t pair[] = {inspector->subject.a, inspector->subject.b};
    app_draw_bodies(app, canvas, camera, (GameBodies){pair, inspector->subject.spec_a ? 2 : 0});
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
    const bool close_up =
        diagram_close_up_factor(explanation, inspector->step, camera->zoom, frame) > 0;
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

static void draw_pane(const Inspector *inspector, App *app, CanvasPen *pen, PaneId id) {
    const Camera *camera = &inspector->panes[id].camera;
    const bool has_subject = inspector->explanation.step_count > 0;
    const Area whole = canvas_clip(pen->canvas, camera->viewport);
    if (id == PANE_SHAPES && inspector->screen.plays) {
        draw_scene(inspector, app, pen->canvas, camera);
    } else {
        figure_backdrop(pen->canvas, camera);
    }
    pen->pen.view = (View){frame_of(camera->viewport), camera->centre, camera->zoom};
    if (has_subject && id == PANE_SHAPES) {
        diagram_shapes(&pen->pen, &inspector->explanation, inspector->step);
    } else if (has_subject) {
        draw_difference(inspector, pen, camera);
    }
    canvas_clip(pen->canvas, whole);
}

static void draw_legend(const Inspector *inspector, CanvasPen *pen, Area row) {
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
            label_at(pen->canvas, (shv_vec2){at.x + SAMPLE_WIDTH + GAP, at.y}, name, NOTE);
            at.x = end + MARGIN;
        }
    }
}

void inspector_draw(Screen *screen, App *app, Canvas *canvas) {
    Inspector *inspector = (Inspector *)screen;
    const Layout layout = inspector_layout(canvas_bounds(canvas));
    const Area aimed = inspector->panes[PANE_SHAPES].camera.viewport;
    if (aimed.w != layout.panes[PANE_SHAPES].w || aimed.h != layout.panes[PANE_SHAPES].h) {
        inspector_aim(inspector, app, 0);
    }
    const Subject shown = inspector_shown(inspector);
    CanvasPen pen =
        canvas_pen(canvas, app_language(app), shape_colour(inspector, app, shown.a, shown.spec_a),
                   shape_colour(inspector, app, shown.b, shown.spec_b));
    draw_header(inspector, app, canvas, &layout);
    draw_captions(inspector, app, canvas, &layout);
    for (PaneId id = 0; id < PANE_COUNT; id++) {
        draw_pane(inspector, app, &pen, id);
    }
    const Area right = layout.captions[PANE_DIFFERENCE];
    canvas_fill(canvas, (Area){right.x, right.y, 1, layout.legend.y - right.y}, COLOUR_BORDER);
    draw_legend(inspector, &pen, layout.legend);
    inspector_draw_desk(inspector, app, canvas, &layout);
    inspector_draw_keys(inspector, app, canvas, layout.keys);
}
