#include "ui/victory.h"

#include "ui/app_state.h"
#include "ui/hud.h"

enum { BANNER_WIDTH = 600, BANNER_HEIGHT = 100, BUTTON_WIDTH = 190, PADDING = 24 };

static bool is_shown(const App *app) { return game_status(app->game).has_won; }

static bool is_level(const App *app) {
    return app->builtin && app->builtin->is_level && !app->edited;
}

static const Builtin *next_level(const App *app) {
    return is_level(app) ? builtin_next_level(app->builtin) : NULL;
}

static Area banner_area(const App *app) {
    const Area stage = hud_stage(app->bounds);
    return (Area){area_centre(stage).x - BANNER_WIDTH / 2.0, stage.y + PADDING, BANNER_WIDTH,
                  BANNER_HEIGHT};
}

static Area button_area(const App *app) {
    Area inner = area_inset(banner_area(app), PADDING, 29);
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
    const Area banner = banner_area(app);
    canvas_box(canvas, banner, 14,
               (Paint){.fill = colour_mix(COLOUR_PANEL, COLOUR_GOAL, 0.1),
                       .line = COLOUR_GOAL,
                       .width = 2});
    Area words = area_inset(banner, PADDING, 20);
    const shv_vec2 medal = area_centre(area_cut_left(&words, 52));
    canvas_circle(canvas, medal, 26, (Paint){.fill = COLOUR_GOAL});
    widget_check(canvas, medal, 12, COLOUR_BACKDROP);
    area_cut_left(&words, 20);
    area_cut_right(&words, BUTTON_WIDTH + 8);
    label_in(canvas, area_cut_top(&words, 38), app_text(app, TEXT_VICTORY),
             (Type){.size = SIZE_TITLE, .bold = true});
    const bool last = is_level(app) && !next_level(app);
    label_in(canvas, words, app_text(app, last ? TEXT_VICTORY_LAST : TEXT_VICTORY_GOALS),
             (Type){.size = 14, .colour = COLOUR_GOAL});

    const Area button = button_area(app);
    widget_button(canvas, button, "", (ButtonState){.hovered = area_holds(button, app->mouse)});
    Area inner = area_inset(button, 12, 0);
    area_cut_left(&inner, widget_keys(canvas, (shv_vec2){inner.x, area_centre(inner).y}, "Enter"));
    label_in(canvas, inner, app_text(app, next_level(app) ? TEXT_VICTORY_NEXT : TEXT_DO_MENU),
             (Type){.bold = true, .align = ALIGN_CENTRE});
}
