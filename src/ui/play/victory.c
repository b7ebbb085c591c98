#include "ui/play/victory.h"

#include "ui/app_state.h"
#include "ui/play/hud.h"

enum { BUTTON_WIDTH = 190, MEDAL_RADIUS = 21 };

static bool is_shown(const App *app) { return game_status(app->game).has_won; }

static bool is_level(const App *app) {
    return app->builtin && app->builtin->is_level && !app->edited;
}

static const Builtin *next_level(const App *app) {
    return is_level(app) ? builtin_next_level(app->builtin) : NULL;
}

/* It takes the header's place, so that the finished scene stays in full view. */
static Area banner_area(const App *app) {
    return (Area){0, 0, app->bounds.w, hud_stage(app->bounds).y};
}

static Area button_area(const App *app) {
    Area inner = area_inset(banner_area(app), MARGIN, 14);
    return area_cut_right(&inner, BUTTON_WIDTH);
}

bool victory_event(App *app, const Event *event) {
    const bool pressed =
        event->kind == EVENT_KEY_DOWN && event->key == SDLK_RETURN && !event->repeat;
    const bool clicked = event->kind == EVENT_MOUSE_DOWN && area_holds(button_area(app), event->at);
    if (!is_shown(app) || !(pressed || clicked)) {
        return false;
    }
    if (next_level(app)) {
        app_open(app, next_level(app)->id);
    } else {
        menu_open(app);
    }
    return true;
}

void victory_draw(const App *app, Canvas *canvas) {
    if (!is_shown(app)) {
        return;
    }
    canvas_box(canvas, hud_stage(app->bounds), 0, (Paint){.line = COLOUR_GOAL, .width = 3});
    canvas_fill(canvas, banner_area(app), COLOUR_GOAL);
    Area words = area_inset(banner_area(app), MARGIN, 0);
    const shv_vec2 medal = area_centre(area_cut_left(&words, 2 * MEDAL_RADIUS));
    canvas_circle(canvas, medal, MEDAL_RADIUS, (Paint){.fill = COLOUR_BACKDROP});
    widget_check(canvas, medal, 10, COLOUR_GOAL);
    area_cut_left(&words, 16);
    area_cut_right(&words, BUTTON_WIDTH + MARGIN);
    const Type title = {.size = SIZE_TITLE, .bold = true, .colour = COLOUR_BACKDROP};
    area_cut_left(&words, label_in(canvas, words, app_text(app, TEXT_VICTORY), title) + MARGIN);
    const bool last = is_level(app) && !next_level(app);
    label_in(canvas, words, app_text(app, last ? TEXT_VICTORY_LAST : TEXT_VICTORY_GOALS),
             (Type){.size = 17, .bold = true, .colour = COLOUR_RAISED});

    const Area button = button_area(app);
    widget_button(canvas, button, "", (ButtonState){.hovered = area_holds(button, app->mouse)});
    Area inner = area_inset(button, 12, 0);
    area_cut_left(&inner, widget_keys(canvas, (shv_vec2){inner.x, area_centre(inner).y}, "Enter"));
    label_in(canvas, inner, app_text(app, next_level(app) ? TEXT_VICTORY_NEXT : TEXT_DO_MENU),
             (Type){.bold = true, .align = ALIGN_CENTRE});
}
