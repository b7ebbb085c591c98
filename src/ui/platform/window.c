#include "ui/platform/window.h"

#include "ui/platform/input.h"

#include <SDL.h>
#include <math.h>

enum { LEAST_WIDTH = 640, LEAST_HEIGHT = 400, USUAL_REFRESH_RATE = 60 };

typedef struct Window {
    SDL_Window *handle;
    Canvas *canvas;
    InputState input;
    Text title;
} Window;

char *window_folder(void) { return SDL_GetPrefPath("", "shove"); }

static double now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static bool driver_is(const char *name) {
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool start_video(Problem *problem) {
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "shove", false);
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    /* With no display SDL falls back on a driver that shows nothing, and would play unseen. */
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        (!SDL_getenv("SDL_VIDEODRIVER") && (driver_is("offscreen") || driver_is("dummy")))) {
        return problem_set(problem, "",
                           "no display to open a window on; `shove run` and `shove render` "
                           "need none");
    }
    /* X11 takes finished pixels directly, where a detour through OpenGL only costs time. */
    if (driver_is("x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    /* The keyboard is enough if this fails. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    /* An input method would swallow the letter keys. */
    SDL_StopTextInput();
    return true;
}

static bool open_window(Window *window, Problem *problem) {
    SDL_Rect room = {0, 0, CANVAS_DESIGN_WIDTH, CANVAS_DESIGN_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &room);
    const int width = SDL_min(room.w, CANVAS_DESIGN_WIDTH);
    const int height = SDL_min(room.h, CANVAS_DESIGN_HEIGHT);
    window->canvas = canvas_create(width, height);
    if (window->canvas) {
        window->handle =
            SDL_CreateWindow("shove", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                             SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    }
    if (!window->handle) {
        return problem_set(problem, "", "%s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH, LEAST_HEIGHT);
    return true;
}

static bool show_frame(Window *window, App *app) {
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    if (!surface) {
        return false;
    }
    Pixels pixels = canvas_pixels(window->canvas);
    if ((pixels.width != surface->w || pixels.height != surface->h) &&
        !canvas_resize(window->canvas, surface->w, surface->h)) {
        return false;
    }
    int units_across = 1;
    SDL_GetWindowSize(window->handle, &units_across, NULL);
    window->input.points_a_unit = canvas_bounds(window->canvas).w / units_across;

    app_draw(app, window->canvas);
    pixels = canvas_pixels(window->canvas);
    if (SDL_ConvertPixels(pixels.width, pixels.height, SDL_PIXELFORMAT_RGB888, pixels.data,
                          pixels.width * (int)sizeof *pixels.data, surface->format->format,
                          surface->pixels, surface->pitch) != 0) {
        return false;
    }
    /* This fails only in the middle of a resize, which the next frame catches up with. */
    SDL_UpdateWindowSurface(window->handle);

    const Text title = app_title(app);
    if (SDL_strcmp(title.chars, window->title.chars) != 0) {
        window->title = title;
        SDL_SetWindowTitle(window->handle, title.chars);
    }
    return true;
}

static double frame_seconds(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE);
}

static bool run_frames(Window *window, App *app, Problem *problem) {
    double last = now();
    double due = last;
    while (!app_has_quit(app)) {
        const double start = now();
        for (SDL_Event event; SDL_PollEvent(&event);) {
            input_feed(&window->input, app, &event);
        }
        app_update(app, start - last);
        last = start;
        if (!(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED) &&
            !show_frame(window, app)) {
            problem_set(problem, "", "cannot draw in the window: %s", SDL_GetError());
            app_quit(app);
            return false;
        }
        const double end = now();
        app_note_work(app, end - start);
        /* Vertical sync cannot be relied on, so sleep until the next frame is due. */
        due = fmax(due + frame_seconds(window), end);
        SDL_Delay((Uint32)lround((due - end) * 1000));
    }
    return true;
}

bool window_run(App *app, Problem *problem) {
    Window window = {.input.points_a_unit = 1};
    problem->file = NULL;
    const bool ran =
        start_video(problem) && open_window(&window, problem) && run_frames(&window, app, problem);
    canvas_destroy(window.canvas);
    if (window.handle) {
        SDL_DestroyWindow(window.handle);
    }
    SDL_Quit();
    return ran;
}
