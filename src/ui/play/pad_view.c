#include "ui/play/pad_view.h"

#include "base/vector.h"
#include "ui/gfx/widgets.h"
#include "ui/play/hint.h"

static void draw_pointer(Canvas *canvas, shv_vec2 at, shv_vec2 way, Colour colour) {
    const shv_vec2 base = vector_sub(at, vector_scale(way, 6));
    const shv_vec2 wing = vector_scale(vector_perp(way), 10);
    const shv_vec2 corners[] = {vector_add(at, vector_scale(way, 8)), vector_add(base, wing),
                                vector_sub(base, wing)};
    canvas_polygon(canvas, corners, 3, (Paint){.fill = colour});
}

static const shv_vec2 WAYS[] = {
    [KEY_LEFT] = {-1, 0}, [KEY_RIGHT] = {1, 0}, [KEY_UP] = {0, -1}, [KEY_DOWN] = {0, 1}};

static void draw_rocker(Canvas *canvas, Area area, KeySet held) {
    for (Key key = KEY_LEFT; key <= KEY_RIGHT; key++) {
        const Area half = area_column(area, key == KEY_RIGHT, 2, COMPACT_GAP);
        widget_button(canvas, half, "", (ButtonState){.selected = held & KEY_BIT(key)});
        draw_pointer(canvas, area_centre(half), WAYS[key], COLOUR_TEXT);
    }
}

static void draw_disc(Canvas *canvas, Area area, KeySet held) {
    const shv_vec2 centre = area_centre(area);
    shv_vec2 tilt = {0, 0};
    canvas_circle(canvas, centre, area.w / 2,
                  (Paint){.fill = COLOUR_RAISED, .line = COLOUR_BORDER});
    for (Key key = KEY_LEFT; key <= KEY_DOWN; key++) {
        const bool is_held = held & KEY_BIT(key);
        tilt = vector_add(tilt, vector_scale(WAYS[key], is_held));
        draw_pointer(canvas, vector_add(centre, vector_scale(WAYS[key], 0.36 * area.w)), WAYS[key],
                     is_held ? COLOUR_PLAYER : COLOUR_TEXT);
    }
    canvas_circle(canvas, vector_add(centre, vector_scale(vector_unit(tilt), 0.13 * area.w)),
                  0.15 * area.w,
                  (Paint){.fill = vector_is_zero(tilt) ? COLOUR_BORDER : COLOUR_PLAYER_FILL});
}

/* `way` is 1 for clockwise, and -1 for the other way. */
static void draw_turn(Canvas *canvas, shv_vec2 at, double way) {
    const Paint paint = {.line = COLOUR_MUTED, .width = 1.5};
    const shv_vec2 top = {at.x, at.y - 5};
    canvas_path_arc(canvas, at, 5, -HALF_TURN / 2, -way * 1.5 * HALF_TURN);
    canvas_path_stroke(canvas, paint);
    const shv_vec2 head[] = {{top.x + 5 * way, top.y}, {top.x, top.y - 3.5}, {top.x, top.y + 3.5}};
    canvas_polygon(canvas, head, 3, (Paint){.fill = paint.line});
}

static ButtonState state_of(Request request, const Session *session, Language language) {
    if (request.kind == REQUEST_TOGGLE_HINT) {
        const bool has_hint = hint_is_kept_back(session, language);
        return (ButtonState){.selected = has_hint && session->wants_hint, .disabled = !has_hint};
    }
    const KeySet on = session->held | (session->paused ? KEY_BIT(KEY_P) : 0) |
                      (game_status(session->game).naive ? KEY_BIT(KEY_N) : 0);
    return (ButtonState){.selected = request.kind == REQUEST_GAME_KEY && on & KEY_BIT(request.key)};
}

static void draw_button(const PadButton *button, const Session *session, Language language,
                        Canvas *canvas) {
    const ButtonState state = state_of(button->request, session, language);
    const TextId name =
        button->name == TEXT_DO_PAUSE && session->paused ? TEXT_DO_RESUME : button->name;
    const shv_vec2 centre = area_centre(button->area);
    widget_button(canvas, button->area, "", state);
    label_at(canvas, (shv_vec2){centre.x, centre.y + (button->cap ? 8 : 0)},
             text_get(language, name),
             (TextStyle){.size = SIZE_SMALL,
                         .colour = state.disabled ? COLOUR_FAINT : COLOUR_TEXT,
                         .align = ALIGN_CENTRE});
    const bool turns = name == TEXT_DO_TURN;
    if (turns) {
        draw_turn(canvas, (shv_vec2){centre.x + 9, centre.y - 8},
                  button->request.key == KEY_E ? 1 : -1);
    }
    if (button->cap) {
        label_at(
            canvas, (shv_vec2){centre.x - (turns ? 9 : 0), centre.y - 9}, button->cap,
            (TextStyle){
                .size = SIZE_SMALL, .bold = true, .colour = COLOUR_MUTED, .align = ALIGN_CENTRE});
    }
}

void pad_draw(const PadLayout *layout, const Session *session, Language language, Canvas *canvas) {
    canvas_fill(canvas, layout->panels[0], COLOUR_PANEL);
    canvas_fill(canvas, layout->panels[1], COLOUR_PANEL);
    if (layout->is_side_view) {
        draw_rocker(canvas, layout->arrows, session->held);
    } else {
        draw_disc(canvas, layout->arrows, session->held);
    }
    for (int i = 0; i < layout->count; i++) {
        draw_button(&layout->buttons[i], session, language, canvas);
    }
}
