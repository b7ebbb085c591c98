#include "ui/platform/window.h"

#include <SDL.h>
#include <stdlib.h>

enum { LEAST_WIDTH = 640, LEAST_HEIGHT = 400, USUAL_REFRESH_RATE = 60 };

struct Window {
    SDL_Window *handle;
    SDL_Surface *surface; /* as last measured */
    Text title;
};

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

static bool create_handle(Window *window, int width, int height, Problem *problem) {
    SDL_Rect room = {0, 0, width, height};
    SDL_GetDisplayUsableBounds(0, &room);
    window->handle = SDL_CreateWindow("shove", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      SDL_min(room.w, width), SDL_min(room.h, height),
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) {
        return problem_set(problem, "", "%s", SDL_GetError());
    }
    SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH, LEAST_HEIGHT);
    return true;
}

Window *window_open(int width, int height, Problem *problem) {
    Window *window = calloc(1, sizeof *window);
    if (!window) {
        problem_out_of_memory(problem);
        return NULL;
    }
    if (!start_video(problem) || !create_handle(window, width, height, problem)) {
        window_close(window);
        return NULL;
    }
    return window;
}

void window_close(Window *window) {
    if (window) {
        if (window->handle) {
            SDL_DestroyWindow(window->handle);
        }
        SDL_Quit();
        free(window);
    }
}

bool window_is_minimised(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED;
}

double window_refresh_seconds(const Window *window) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE);
}

static bool cannot_draw(Problem *problem) {
    return problem_set(problem, "", "cannot draw in the window: %s", SDL_GetError());
}

bool window_measure(Window *window, WindowSize *size, Problem *problem) {
    window->surface = SDL_GetWindowSurface(window->handle);
    if (!window->surface) {
        return cannot_draw(problem);
    }
    *size = (WindowSize){window->surface->w, window->surface->h, 1};
    SDL_GetWindowSize(window->handle, &size->units_across, NULL);
    return true;
}

uint32_t *window_pixels(const Window *window) {
    const SDL_Surface *surface = window->surface;
    const bool suits = surface->format->format == SDL_PIXELFORMAT_RGB888 &&
                       surface->pitch == surface->w * (int)sizeof(uint32_t);
    return suits ? surface->pixels : NULL;
}

bool window_present(Window *window, const uint32_t *pixels, Problem *problem) {
    SDL_Surface *surface = window->surface;
    if (pixels != surface->pixels &&
        SDL_ConvertPixels(surface->w, surface->h, SDL_PIXELFORMAT_RGB888, pixels,
                          surface->w * (int)sizeof *pixels, surface->format->format,
                          surface->pixels, surface->pitch) != 0) {
        return cannot_draw(problem);
    }
    /* This fails only in the middle of a resize, which the next frame catches up with. */
    SDL_UpdateWindowSurface(window->handle);
    return true;
}

void window_set_title(Window *window, const Text *title) {
    if (SDL_strcmp(title->chars, window->title.chars) != 0) {
        window->title = *title;
        SDL_SetWindowTitle(window->handle, title->chars);
    }
}
