#include "ui/play/victory.h"

#include "ui/gfx/widgets.h"
#include "ui/play/layout.h"

enum { BUTTON_WIDTH = 190, MEDAL_RADIUS = 21 };

static bool is_shown(const Session *session) { return game_status(session->game).has_won; }

static const Builtin *next_level(const Session *session) {
    return builtin_next_level(session_level(session));
}

typedef struct Wording {
    TextId news, button;
} Wording;

static Wording wording_of(const Session *session) {
    const Builtin *level = session_level(session);
    const Builtin *next = next_level(session);
    if (!level || !next) {
        return (Wording){level ? TEXT_VICTORY_LAST : TEXT_VICTORY_GOALS, TEXT_DO_MENU};
    }
    return next->chapter == level->chapter
               ? (Wording){TEXT_VICTORY_GOALS, TEXT_VICTORY_NEXT}
               : (Wording){TEXT_VICTORY_CHAPTER, TEXT_VICTORY_NEXT_CHAPTER};
}

/* It takes the header's place, so that the finished scene stays in full view. */
static Area banner_area(const Context *context) { return play_layout(context->bounds).header; }

static Area button_area(const Context *context) {
    Area inner = area_inset(banner_area(context), MARGIN, 14);
    return area_cut_right(&inner, BUTTON_WIDTH);
}

Request victory_event(const Session *session, const Context *context, const Event *event) {
    const bool pressed =
        event->kind == EVENT_KEY_DOWN && event->key == KEYCODE_ENTER && !event->repeat;
    const bool clicked =
        event->kind == EVENT_MOUSE_DOWN && area_holds(button_area(context), event->at);
    if (!is_shown(session) || !(pressed || clicked)) {
        return request_handled_if(false);
    }
    const Builtin *next = next_level(session);
    return next ? (Request){REQUEST_OPEN_SCENE, .scene = next->id}
                : (Request){.kind = REQUEST_OPEN_MENU};
}

void victory_draw(const Session *session, const Context *context, Canvas *canvas) {
    if (!is_shown(session)) {
        return;
    }
    canvas_box(canvas, play_layout(context->bounds).viewport, 0,
               (Paint){.line = COLOUR_GOAL, .width = 3});
    canvas_fill(canvas, banner_area(context), COLOUR_GOAL);
    Area words = area_inset(banner_area(context), MARGIN, 0);
    const shv_vec2 medal = area_centre(area_cut_left(&words, 2 * MEDAL_RADIUS));
    canvas_circle(canvas, medal, MEDAL_RADIUS, (Paint){.fill = COLOUR_BACKDROP});
    widget_check(canvas, medal, 10, COLOUR_GOAL);
    area_cut_left(&words, 16);
    area_cut_right(&words, BUTTON_WIDTH + MARGIN);
    const TextStyle title = {.size = SIZE_TITLE, .bold = true, .colour = COLOUR_BACKDROP};
    area_cut_left(&words,
                  label_in(canvas, words, context_text(context, TEXT_VICTORY), title) + MARGIN);
    const Wording wording = wording_of(session);
    label_in(canvas, words, context_text(context, wording.news),
             (TextStyle){.size = 17, .bold = true, .colour = COLOUR_RAISED});

    const Area button = button_area(context);
    widget_button(canvas, button, "", (ButtonState){.hovered = area_holds(button, context->mouse)});
    Area inner = area_inset(button, 12, 0);
    area_cut_left(&inner, widget_keys(canvas, (shv_vec2){inner.x, area_centre(inner).y}, "Enter"));
    label_in(canvas, inner, context_text(context, wording.button),
             (TextStyle){.bold = true, .align = ALIGN_CENTRE});
}
