#include "ui/main_loop.h"

#include "ui/platform/input.h"
#include "ui/platform/system.h"
#include "ui/platform/window.h"

#include <math.h>
#include <stdlib.h>

struct MainLoop {
    App *app;
    Canvas *canvas;
    Window *window;
    InputState input;
    double last_start, next_due; /* of a frame, by system_clock */
};

MainLoop *main_loop_open(App *app, Problem *problem) {
    problem->file = NULL;
    MainLoop *loop = calloc(1, sizeof *loop);
    if (!loop) {
        problem_out_of_memory(problem);
        return NULL;
    }
    loop->canvas = canvas_create(CANVAS_DESIGN_WIDTH, CANVAS_DESIGN_HEIGHT, problem);
    loop->window =
        loop->canvas ? window_open(CANVAS_DESIGN_WIDTH, CANVAS_DESIGN_HEIGHT, problem) : NULL;
    if (!loop->window) {
        main_loop_close(loop);
        return NULL;
    }
    loop->app = app;
    loop->input = input_start();
    loop->last_start = loop->next_due = system_clock();
    return loop;
}

void main_loop_close(MainLoop *loop) {
    if (loop) {
        canvas_destroy(loop->canvas);
        window_close(loop->window);
        free(loop);
    }
}

static bool fit_to_window(MainLoop *loop, Problem *problem) {
    WindowSize size;
    if (!window_measure(loop->window, &size, problem)) {
        return false;
    }
    const Pixels pixels = canvas_pixels(loop->canvas);
    if ((pixels.width != size.width || pixels.height != size.height) &&
        !canvas_resize(loop->canvas, size.width, size.height, problem)) {
        return false;
    }
    canvas_draw_into(loop->canvas, window_pixels(loop->window));
    app_fit(loop->app, loop->canvas, size.density);
    const Area bounds = canvas_bounds(loop->canvas);
    loop->input.size = (shv_vec2){bounds.w, bounds.h};
    loop->input.points_a_unit = bounds.w / fmax(size.units_across, 1);
    return true;
}

static bool draw(MainLoop *loop, Problem *problem) {
    if (!fit_to_window(loop, problem)) {
        return false;
    }
    app_draw(loop->app, loop->canvas);
    if (!window_present(loop->window, canvas_pixels(loop->canvas).data, problem)) {
        return false;
    }
    const Text title = app_title(loop->app);
    window_set_title(loop->window, &title);
    return true;
}

static void follow_focus(MainLoop *loop) {
    const Area field = app_text_field(loop->app);
    const shv_rect rect = {{field.x, field.y}, {field.x + field.w, field.y + field.h}};
    input_set_text_field(&loop->input, field.w > 0 ? &rect : NULL);
}

void main_loop_take_input(MainLoop *loop) {
    for (Event event; input_poll(&loop->input, &event);) {
        app_event(loop->app, &event);
        follow_focus(loop);
    }
}

FrameResult main_loop_frame(MainLoop *loop, Problem *problem) {
    const double start = system_clock();
    main_loop_take_input(loop);
    app_update(loop->app, start - loop->last_start);
    loop->last_start = start;
    window_hold_off_screensaver(app_is_live(loop->app));
    if (!window_is_minimised(loop->window) && !draw(loop, problem)) {
        app_event(loop->app, &(Event){.kind = EVENT_QUIT}); /* so that the editor keeps its work */
        return FRAME_FAILED;
    }
    app_note_work(loop->app, system_clock() - start);
    return app_has_quit(loop->app) ? FRAME_QUIT : FRAME_CONTINUE;
}

/* Vertical sync cannot be relied on to pace the frames. */
void main_loop_wait(MainLoop *loop) {
    const double now = system_clock();
    loop->next_due = fmax(loop->next_due + window_refresh_seconds(loop->window), now);
    system_sleep(loop->next_due - now);
}
