#include "cli/command_render.h"

#include "replay/replay.h"
#include "scene/builtin.h"
#include "ui/app.h"
#include "ui/gfx/png.h"

#include <stdlib.h>

enum { LEAST_SIDE = 200, MOST_SIDE = 8192 };

typedef struct RenderJob {
    AppOptions app;
    const char *pair, *output;
    ReplayPlace replay;
    Script script;
    int width, height;
    int step, lesson; /* each from 1, or 0 for none */
    int page;
} RenderJob;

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

static bool render(const RenderJob *job, Problem *problem) {
    App *app = app_create(&job->app, problem);
    if (!app) {
        return false;
    }
    problem->file = NULL;
    Canvas *canvas = canvas_create(job->width, job->height, problem);
    bool done = canvas && (!job->pair || app_inspect_file(app, job->pair, problem)) &&
                (!job->replay.path || app_open_replay(app, &job->replay, problem));
    if (done && job->lesson > 0) {
        done = app_open_lesson(app, (LessonId)(job->lesson - 1), job->page) ||
               problem_set(problem, "--page", "lesson %d has no page %d", job->lesson, job->page);
    }
    if (done) {
        app_play_keys(app, &job->script);
        done = job->step == 0 || app_inspect_step(app, job->step) ||
               problem_set(problem, "--step", "the query has no step %d", job->step);
    }
    if (done) {
        app_update(app, 0);
        app_draw(app, canvas);
        done = png_save(canvas, job->output, problem);
    }
    canvas_destroy(canvas);
    app_destroy(app);
    return done;
}

ExitCode command_render(int argc, char **argv) {
    RenderJob job = {.page = 1};
    const char *keys = "";
    const char *size = "1280x720";
    const char *step = NULL;
    const char *body = NULL;
    const char *lesson = NULL;
    const char *page = NULL;
    const char *language = NULL;
    const Usage usage = {
        .command = "render",
        .synopsis = "SCENE [--keys KEYS] -o OUT.png",
        .about = "Saves what the window would show after KEYS. Needs no display.\n"
                 "The window's own keys work too: f1, esc, i, f2 and l picture those screens.\n"
                 "SCENE may also be a recording, or a world's save.",
        .operand = &job.app.scene,
        .options =
            {
                {"output", 'o', "OUT.png", "where to save the picture; - is standard output",
                 &job.output, NULL},
                {"keys", 0, "KEYS", "what to play first, such as \"right:60 1 up:5\"", &keys, NULL},
                {"size", 0, "WxH", "in pixels; 1280x720 by default", &size, NULL},
                {"lang", 0, "en|ko", "the language; the system's by default", &language, NULL},
                {"step", 0, "N", "show step N of the recording, or of the inspector's query", &step,
                 NULL},
                {"body", 0, "ID", "choose this body of the recording, and follow it", &body, NULL},
                {"pair", 0, "PAIR.json", "inspect this pair, in place of a SCENE", &job.pair, NULL},
                {"lesson", 0, "N", "show lesson N, in place of a SCENE", &lesson, NULL},
                {"page", 0, "N", "show page N of that lesson; 1 by default", &page, NULL},
            },
    };
    ExitCode code = EXIT_OK;
    if (!options_parse(&usage, argc, argv, &code)) {
        return code;
    }
    if (!options_language(&usage, language, &job.app.language)) {
        return EXIT_BAD_USAGE;
    }
    if ((job.app.scene != NULL) + (job.pair != NULL) + (lesson != NULL) != 1) {
        return fail_usage(&usage, "give either a SCENE or --pair or --lesson");
    }
    if (!job.output) {
        return fail_usage(&usage, "-o OUT.png is missing");
    }
    if (!read_count(&size, 'x', LEAST_SIDE, MOST_SIDE, &job.width) ||
        !read_count(&size, '\0', LEAST_SIDE, MOST_SIDE, &job.height)) {
        return fail_usage(&usage, "--size takes WxH, each from %d to %d", LEAST_SIDE, MOST_SIDE);
    }
    if (job.app.scene && !builtin_find(job.app.scene) && replay_file_is_meant(job.app.scene)) {
        job.replay.path = job.app.scene;
        job.app.scene = NULL;
        if (!options_whole_number(&usage, "step", step, &job.replay.step) ||
            !options_whole_number(&usage, "body", body, &job.replay.body)) {
            return EXIT_BAD_USAGE;
        }
    } else if (body) {
        return fail_usage(&usage, "--body goes with a recording");
    } else if (step && !read_count(&step, '\0', 1, INT32_MAX, &job.step)) {
        return fail_usage(&usage, "--step takes a whole number from 1");
    }
    if (lesson && !read_count(&lesson, '\0', 1, LESSON_COUNT, &job.lesson)) {
        return fail_usage(&usage, "--lesson takes a whole number from 1 to %d", LESSON_COUNT);
    }
    if (page && (!lesson || !read_count(&page, '\0', 1, INT32_MAX, &job.page))) {
        return fail_usage(&usage, "--page goes with --lesson, and takes a whole number from 1");
    }
    if (!options_keys(keys, &job.script)) {
        return EXIT_BAD_INPUT;
    }
    Problem problem = {.warnings = stderr};
    code = render(&job, &problem) ? EXIT_OK : fail_input(&problem);
    script_free(&job.script);
    return code;
}
