#include "ui/play/victory.h"

#include "ui/gfx/widgets.h"

enum { BUTTON_WIDTH = 190, COMPACT_BUTTON_WIDTH = 124, MEDAL_RADIUS = 21 };

static bool is_shown(const Session *session) { return game_status(session->game).has_won; }

static const Builtin *next_level(const Session *session) {
    return builtin_next_level(session_level(session));
}

/* Play goes on after a win, and may empty a goal again. */
static TextId news_of_goals(const Game *game) {
    return game_status(game).goals_lit == game_scene(game)->goal_count ? TEXT_VICTORY_GOALS
                                                                       : TEXT_VICTORY_STANDS;
}

VictoryWording victory_wording(const Session *session) {
    const Builtin *level = session_level(session);
    const Builtin *next = next_level(session);
    const TextId goals = news_of_goals(session->game);
    if (!level || !next) {
        return (VictoryWording){level ? TEXT_VICTORY_LAST : goals, TEXT_DO_MENU};
    }
    return next->chapter == level->chapter
               ? (VictoryWording){goals, TEXT_VICTORY_NEXT}
               : (VictoryWording){TEXT_VICTORY_CHAPTER, TEXT_VICTORY_NEXT_CHAPTER};
}

Area victory_button_area(const PlayLayout *layout) {
    if (layout->has_pad) {
        Area inner =
            area_inset(layout->header, COMPACT_MARGIN, (layout->header.h - TOUCH_TARGET) / 2);
        return area_cut_right(&inner, COMPACT_BUTTON_WIDTH);
    }
    Area inner = area_inset(layout->header, MARGIN, 14);
    return area_cut_right(&inner, BUTTON_WIDTH);
}

Request victory_event(const Session *session, const Context *context, const Event *event) {
    const PlayLayout layout = play_layout(context, session);
    const bool pressed =
        event->kind == EVENT_KEY_DOWN && event->key == KEYCODE_ENTER && !event->repeat;
    const bool clicked =
        event->kind == EVENT_MOUSE_DOWN && area_holds(victory_button_area(&layout), event->at);
    if (!is_shown(session) || !(pressed || clicked)) {
        return request_handled_if(false);
    }
    const Builtin *next = next_level(session);
    return next ? (Request){REQUEST_OPEN_SCENE, .scene = next->id}
                : (Request){.kind = REQUEST_OPEN_MENU};
}

static void draw_compact_banner(const PlayLayout *layout, VictoryWording wording,
                                const Context *context, Canvas *canvas) {
    const Area button = victory_button_area(layout);
    const TextStyle style = {.size = SIZE_SMALL, .bold = true, .colour = COLOUR_RAISED};
    const char *news = context_text(context, wording.news);
    Area words = area_inset(layout->header, COMPACT_MARGIN, 0);
    area_cut_right(&words, button.w + COMPACT_GAP);
    words = area_around(area_centre(words), words.w,
                        SIZE_TITLE + label_wrap_height(canvas, words.w, news, style));
    label_in(canvas, area_cut_top(&words, SIZE_TITLE), context_text(context, TEXT_VICTORY),
             (TextStyle){.size = 22, .bold = true, .colour = COLOUR_BACKDROP});
    label_wrap(canvas, words, news, style);
    widget_button(canvas, button, context_text(context, wording.button), (ButtonState){0});
}

static void draw_banner(const PlayLayout *layout, VictoryWording wording, const Context *context,
                        Canvas *canvas) {
    Area words = area_inset(layout->header, MARGIN, 0);
    const shv_vec2 medal = area_centre(area_cut_left(&words, 2 * MEDAL_RADIUS));
    canvas_circle(canvas, medal, MEDAL_RADIUS, (Paint){.fill = COLOUR_BACKDROP});
    widget_check(canvas, medal, 10, COLOUR_GOAL);
    area_cut_left(&words, 16);
    area_cut_right(&words, BUTTON_WIDTH + MARGIN);
    const TextStyle title = {.size = SIZE_TITLE, .bold = true, .colour = COLOUR_BACKDROP};
    area_cut_left(&words,
                  label_in(canvas, words, context_text(context, TEXT_VICTORY), title) + MARGIN);
    label_in(canvas, words, context_text(context, wording.news),
             (TextStyle){.size = 17, .bold = true, .colour = COLOUR_RAISED});

    const Area button = victory_button_area(layout);
    widget_button(canvas, button, "", (ButtonState){.hovered = area_holds(button, context->mouse)});
    Area inner = area_inset(button, 12, 0);
    area_cut_left(&inner, widget_keys(canvas, (shv_vec2){inner.x, area_centre(inner).y}, "Enter"));
    label_in(canvas, inner, context_text(context, wording.button),
             (TextStyle){.bold = true, .align = ALIGN_CENTRE});
}

/* It takes the header's place, so that the finished scene stays in full view. */
void victory_draw(const Session *session, const Context *context, Canvas *canvas) {
    if (!is_shown(session)) {
        return;
    }
    const PlayLayout layout = play_layout(context, session);
    canvas_box(canvas, layout.viewport, 0, (Paint){.line = COLOUR_GOAL, .width = 3});
    canvas_fill(canvas, layout.header, COLOUR_GOAL);
    (layout.has_pad ? draw_compact_banner : draw_banner)(&layout, victory_wording(session), context,
                                                         canvas);
}
