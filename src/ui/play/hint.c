#include "ui/play/hint.h"

#include "ui/gfx/widgets.h"
#include "ui/play/layout.h"

/* A built-in scene that is no level has nothing to give away, even if it has a goal. */
static bool is_puzzle(const Session *session) {
    return game_scene(session->game)->goal_count > 0 &&
           (!session->builtin || session->builtin->is_level || session->edited);
}

bool hint_is_kept_back(const Session *session, Language language) {
    return is_puzzle(session) && *phrase_in(&game_scene(session->game)->hint, language) &&
           !game_status(session->game).has_won;
}

const char *hint_line(const Session *session, Language language) {
    const char *hint = phrase_in(&game_scene(session->game)->hint, language);
    const bool is_given = !is_puzzle(session) || (session->wants_hint && *hint);
    return is_given ? hint : text_get(language, TEXT_LEVEL_TASK);
}

Request hint_event(const Session *session, const Context *context, const Event *event) {
    const bool clicked = event->kind == EVENT_MOUSE_DOWN && event->button == MOUSE_LEFT &&
                         hint_is_kept_back(session, context->language) &&
                         area_holds(play_layout(context, session).hint_button, event->at);
    return (Request){.kind = clicked ? REQUEST_TOGGLE_HINT : REQUEST_UNHANDLED};
}

static void draw_button(const Session *session, const Context *context, Canvas *canvas) {
    const Area button = play_layout(context, session).hint_button;
    widget_button(canvas, button, "",
                  (ButtonState){.hovered = area_holds(button, context->mouse),
                                .selected = session->wants_hint});
    Area inner = area_inset(button, 6, 0);
    area_cut_left(&inner, widget_keys(canvas, (shv_vec2){inner.x, area_centre(inner).y}, "H"));
    label_in(canvas, inner, context_text(context, TEXT_DO_HINT),
             (TextStyle){.size = 14, .align = ALIGN_CENTRE});
}

void hint_draw(const Session *session, const Context *context, Canvas *canvas) {
    const PlayLayout layout = play_layout(context, session);
    const bool has_button = hint_is_kept_back(session, context->language);
    const char *text = hint_line(session, context->language);
    const TextStyle style = {.size = TASK_SIZE,
                             .colour =
                                 has_button && session->wants_hint ? COLOUR_TEXT : COLOUR_MUTED};
    Area line = layout.task;
    if (layout.has_pad) {
        label_wrap(canvas, line, text, style);
        return;
    }
    if (has_button) {
        draw_button(session, context, canvas);
        area_cut_right(&line, layout.hint_button.w + 8);
    }
    label_in(canvas, line, text, style);
}
