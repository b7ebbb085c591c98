#include "fixture.h"

Canvas *black_canvas(void) {
    Canvas *canvas = canvas_create(CANVAS_DESIGN_WIDTH, CANVAS_DESIGN_HEIGHT, &(Problem){0});
    assert_non_null(canvas);
    canvas_fill(canvas, canvas_bounds(canvas), 0xff000000U);
    return canvas;
}

double brightness(const Canvas *canvas, int x, int y) {
    const Pixels pixels = canvas_pixels(canvas);
    return (pixels.data[y * pixels.width + x] & 0xffU) / 255.0;
}

double total_brightness(const Canvas *canvas) {
    const Pixels pixels = canvas_pixels(canvas);
    uint64_t total = 0;
    for (int i = 0; i < pixels.width * pixels.height; i++) {
        total += pixels.data[i] & 0xffU;
    }
    return (double)total / 255;
}

App *open_app(const char *scene, const char *folder) {
    App *app = app_create(&(AppOptions){.scene = scene, .folder = folder}, &(Problem){0});
    assert_non_null(app);
    return app;
}

void play(App *app, const char *keys) {
    Script script;
    assert_true(script_parse(&script, keys, &(Problem){0}));
    app_play_keys(app, &script);
    script_free(&script);
}

void tap(App *app, Keycode key) {
    app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = key});
    app_event(app, &(Event){.kind = EVENT_KEY_UP, .key = key});
}

shv_vec2 player_position(const App *app) {
    return game_body(app->session.game, game_player(app->session.game)).position;
}
