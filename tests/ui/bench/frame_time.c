/* Plays the scenes `crowd` and `swarm` as the window would, and prints the processor time that a
 * frame takes. Processor time leaves out the waits that other programs cause. */
#include "base/array.h"
#include "play/game.h"
#include "ui/app.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { FRAMES = 10 * TICKS_PER_SECOND, FRAMES_PER_BLOW = 12, RUNS = 3 };

typedef struct Frame {
    double tick, draw; /* in milliseconds */
} Frame;

typedef struct Trial {
    const char *scene;
    int frames_still; /* before the right arrow is held */
    bool fights;      /* from then on it also turns, swings and changes shape */
} Trial;

static double processor_milliseconds(void) { return 1000.0 * (double)clock() / CLOCKS_PER_SEC; }

static void tap(App *app, Keycode key) {
    app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = key});
    app_event(app, &(Event){.kind = EVENT_KEY_UP, .key = key});
}

static void press_keys(App *app, Trial trial, int frame) {
    if (frame == trial.frames_still) {
        app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = KEYCODE_RIGHT});
    }
    if (trial.fights && frame >= trial.frames_still && frame % FRAMES_PER_BLOW == 0) {
        app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = 'e'});
        tap(app, frame / FRAMES_PER_BLOW % 2 ? KEYCODE_SPACE : KEYCODE_TAB);
    }
}

/* Every run plays the same frames, so each frame keeps its best time. */
static bool play(Trial trial, Canvas *canvas, Frame best[FRAMES]) {
    App *app = app_create(&(AppOptions){.scene = trial.scene}, &(Problem){0});
    if (!app) {
        return false;
    }
    for (int i = 0; i < FRAMES; i++) {
        press_keys(app, trial, i);
        const double start = processor_milliseconds();
        app_update(app, 1.0 / TICKS_PER_SECOND);
        const double ticked = processor_milliseconds();
        app_draw(app, canvas);
        best[i].draw = fmin(best[i].draw, processor_milliseconds() - ticked);
        best[i].tick = fmin(best[i].tick, ticked - start);
    }
    app_destroy(app);
    return true;
}

static void report(Trial trial, Pixels size, const Frame frames[FRAMES]) {
    Frame mean = {0};
    double worst = 0;
    int late = 0;
    for (int i = 0; i < FRAMES; i++) {
        const double whole = frames[i].tick + frames[i].draw;
        mean.tick += frames[i].tick / FRAMES;
        mean.draw += frames[i].draw / FRAMES;
        worst = fmax(worst, whole);
        late += whole > 1000.0 / TICKS_PER_SECOND;
    }
    printf("%s, %dx%d: mean tick %.1f ms, mean draw %.1f ms, worst frame %.1f ms, %d of %d frames "
           "over 1/60 s\n",
           trial.scene, size.width, size.height, mean.tick, mean.draw, worst, late, FRAMES);
}

static bool measure(Trial trial, Pixels size) {
    Frame best[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        best[i] = (Frame){INFINITY, INFINITY};
    }
    Canvas *canvas = canvas_create(size.width, size.height, &(Problem){0});
    bool measured = canvas != NULL;
    for (int run = 0; measured && run < RUNS; run++) {
        measured = play(trial, canvas, best);
    }
    if (measured) {
        report(trial, size, best);
    }
    canvas_destroy(canvas);
    return measured;
}

int main(void) {
    static const Trial trials[] = {{"crowd", 0, false}, {"swarm", 7 * TICKS_PER_SECOND, true}};
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        if (!measure(trials[i], (Pixels){.width = 1280, .height = 720}) ||
            !measure(trials[i], (Pixels){.width = 1920, .height = 1080})) {
            (void)fputs("frame_time: cannot open the font or the scene\n", stderr);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
