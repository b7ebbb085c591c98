#include "ui/play/hint.h"

#include "ui/gfx/widgets.h"
#include "ui/play/layout.h"

enum { BUTTON_WIDTH = 92, LINE_HEIGHT = 28, BOTTOM_GAP = 4 };

/* A built-in scene that is no level has nothing to give away, even if it has a goal. */
static bool is_puzzle(const Session *session) {
    return game_scene(session->game)->goal_count > 0 &&
           (!session->builtin || session->builtin->is_level || session->edited);
}

static bool has_button(const Session *session, Language language) {
    return is_puzzle(session) && *phrase_in(&game_scene(session->game)->hint, language) &&
           !game_status(session->game).has_won;
}

const char *hint_line(const Session *session, Language language) {
    const char *hint = phrase_in(&game_scene(session->game)->hint, language);
    const bool is_given = !is_puzzle(session) || (session->wants_hint && *hint);
    return is_given ? hint : text_get(language, TEXT_LEVEL_TASK);
}

static Area line_area(const Context *context) {
    Area header = area_inset(play_layout(context->bounds).header, MARGIN, BOTTOM_GAP);
    return area_cut_bottom(&header, LINE_HEIGHT);
}

Area hint_button_area(const Context *context) {
    Area line = line_area(context);
    return area_cut_right(&line, BUTTON_WIDTH);
}

Request hint_event(const Session *session, const Context *context, const Event *event) {
    const bool clicked = event->kind == EVENT_MOUSE_DOWN && event->button == MOUSE_LEFT &&
                         has_button(session, context->language) &&
                         area_holds(hint_button_area(context), event->at);
    return (Request){.kind = clicked ? REQUEST_TOGGLE_HINT : REQUEST_UNHANDLED};
}

static void draw_button(const Session *session, const Context *context, Canvas *canvas) {
    const Area button = hint_button_area(context);
    widget_button(canvas, button, "",
                  (ButtonState){.hovered = area_holds(button, context->mouse),
                                .selected = session->wants_hint});
    Area inner = area_inset(button, 6, 0);
    area_cut_left(&inner, widget_keys(canvas, (shv_vec2){inner.x, area_centre(inner).y}, "H"));
    label_in(canvas, inner, context_text(context, TEXT_DO_HINT),
             (TextStyle){.size = 14, .align = ALIGN_CENTRE});
}

void hint_draw(const Session *session, const Context *context, Canvas *canvas) {
    Area line = line_area(context);
    Colour colour = COLOUR_MUTED;
    if (has_button(session, context->language)) {
        draw_button(session, context, canvas);
        area_cut_right(&line, BUTTON_WIDTH + 8);
        colour = session->wants_hint ? COLOUR_TEXT : COLOUR_MUTED;
    }
    label_in(canvas, line, hint_line(session, context->language),
             (TextStyle){.size = 14, .colour = colour});
}
