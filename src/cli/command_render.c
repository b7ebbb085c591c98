#include "cli/command_render.h"

#include "ui/controls.h"
#include "ui/gfx/png.h"
#include "ui/inspector/inspector.h"

#include <SDL_error.h>
#include <stdlib.h>

enum { LEAST_SIDE = 200, MOST_SIDE = 8192 };

typedef struct Request {
    AppOptions app;
    const char *pair, *output;
    Script script;
    int width, height;
    int step; /* 0 for none */
} Request;

/* Reads a number from `least` to `most` that ends at `stop`, and steps past both. */
static bool read_count(const char **text, char stop, int least, int most, int *count) {
    char *end = NULL;
    const long value = strtol(*text, &end, 10);
    if (end == *text || *end != stop || value < least || value > most) {
        return false;
    }
    *count = (int)value;
    *text = end + 1;
    return true;
}

static bool show_step(App *app, int step, Problem *problem) {
    if (!app_screen(app, SCREEN_INSPECTOR)) {
        controls_press(app, KEY_I);
    }
    Screen *inspector = app_screen(app, SCREEN_INSPECTOR);
    return (inspector && inspector_show_step(inspector, app, step)) ||
           problem_set(problem, "--step", "the query has no step %d", step);
}

static bool render(const Request *request, Problem *problem) {
    App *app = app_create(&request->app, problem);
    if (!app) {
        return false;
    }
    Canvas *canvas = canvas_create(request->width, request->height);
    problem->file = NULL;
    bool done = (canvas || problem_set(problem, "", "%s", SDL_GetError())) &&
                (!request->pair || inspector_open_file(app, request->pair, problem));
    if (done) {
        controls_replay(app, &request->script);
        done = request->step == 0 || show_step(app, request->step, problem);
    }
    if (done) {
        app_update(app, 0);
        app_draw(app, canvas);
        done = picture_save(canvas, request->output, problem);
    }
    canvas_destroy(canvas);
    app_destroy(app);
    return done;
}

ExitCode command_render(int argc, char **argv) {
    Request request = {0};
    const char *keys = "";
    const char *size = "1280x720";
    const char *step = NULL;
    const char *language = NULL;
    const Usage usage = {
        .command = "render",
        .synopsis = "SCENE [--keys KEYS] -o OUT.png",
        .about = "Saves what the window would show after KEYS. Needs no display.\n"
                 "The window's own keys work too: f1, esc, i, f2 and l picture those screens.",
        .operand = &request.app.scene,
        .options =
            {
                {"output", 'o', "OUT.png", "where to save the picture", &request.output, NULL},
                {"keys", 0, "KEYS", "what to play first, such as \"right:60 1 up:5\"", &keys, NULL},
                {"size", 0, "WxH", "in pixels; 1280x720 by default", &size, NULL},
                {"lang", 0, "en|ko", "the language; the system's by default", &language, NULL},
                {"step", 0, "N", "show the inspector at step N of the query, from 1", &step, NULL},
                {"pair", 0, "PAIR.json", "inspect this pair, in place of a SCENE", &request.pair,
                 NULL},
            },
    };
    ExitCode code = EXIT_OK;
    if (!options_parse(&usage, argc, argv, &code)) {
        return code;
    }
    if (!options_language(&usage, language, &request.app.language)) {
        return EXIT_BAD_USAGE;
    }
    if (!request.app.scene == !request.pair) {
        return fail_usage(&usage, "give either a SCENE or --pair");
    }
    if (!request.output) {
        return fail_usage(&usage, "-o OUT.png is missing");
    }
    if (!read_count(&size, 'x', LEAST_SIDE, MOST_SIDE, &request.width) ||
        !read_count(&size, '\0', LEAST_SIDE, MOST_SIDE, &request.height)) {
        return fail_usage(&usage, "--size takes WxH, each from %d to %d", LEAST_SIDE, MOST_SIDE);
    }
    if (step && !read_count(&step, '\0', 1, INT32_MAX, &request.step)) {
        return fail_usage(&usage, "--step takes a whole number from 1");
    }
    if (!options_keys(keys, &request.script)) {
        return EXIT_BAD_INPUT;
    }
    Problem problem = {.warnings = stderr};
    code = render(&request, &problem) ? EXIT_OK : fail_input(&problem);
    script_free(&request.script);
    return code;
}
