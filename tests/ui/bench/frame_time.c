/* Ploughs through the scene `crowd` as the window would, and prints the processor time that a frame
 * takes. Processor time leaves out the waits that other programs cause. */
#include "base/array.h"
#include "play/game.h"
#include "ui/app.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { FRAMES = 10 * TICKS_PER_SECOND, RUNS = 3 };

typedef struct Frame {
    double tick, draw; /* in milliseconds */
} Frame;

static double processor_milliseconds(void) { return 1000.0 * (double)clock() / CLOCKS_PER_SEC; }

/* Every run plays the same frames, so each frame keeps its best time. */
static bool plough(Canvas *canvas, Frame best[FRAMES]) {
    App *app = app_create(&(AppOptions){.scene = "crowd"}, &(Problem){0});
    if (!app) {
        return false;
    }
    app_event(app, &(Event){.kind = EVENT_KEY_DOWN, .key = KEYCODE_RIGHT});
    for (int i = 0; i < FRAMES; i++) {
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

static void report(Pixels size, const Frame frames[FRAMES]) {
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
    printf("%dx%d: mean tick %.1f ms, mean draw %.1f ms, worst frame %.1f ms, %d of %d frames "
           "over 1/60 s\n",
           size.width, size.height, mean.tick, mean.draw, worst, late, FRAMES);
}

static bool measure(Pixels size) {
    Frame best[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        best[i] = (Frame){INFINITY, INFINITY};
    }
    Canvas *canvas = canvas_create(size.width, size.height, &(Problem){0});
    bool measured = canvas != NULL;
    for (int run = 0; measured && run < RUNS; run++) {
        measured = plough(canvas, best);
    }
    if (measured) {
        report(size, best);
    }
    canvas_destroy(canvas);
    return measured;
}

int main(void) {
    static const Pixels sizes[] = {{.width = 1280, .height = 720}, {.width = 1920, .height = 1080}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (!measure(sizes[i])) {
            (void)fputs("frame_time: cannot open the font or the scene\n", stderr);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
