#include "ui/platform/window.h"

#include "ui/platform/framebuffer.h"

#include <SDL.h>
#include <stdlib.h>

enum { USUAL_REFRESH_RATE = 60 };

struct Window {
    SDL_Window *handle;
    Framebuffer frame;
    Text title;
};

static bool driver_is(const char *name) {
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool no_display(Problem *problem, const char *cause) {
    return problem_set(problem, "",
                       "no display to open a window on (SDL: %s); `shove run` and `shove render` "
                       "need none",
                       cause);
}

static bool start_video(Problem *problem) {
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "shove", false);
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* Or Windows would stretch the picture. SDL has a macro for this name only from 2.24. */
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return no_display(problem, SDL_GetError());
    }
    /* With no display SDL falls back on a driver that shows nothing, and would play unseen. */
    if (!SDL_getenv("SDL_VIDEODRIVER") && (driver_is("offscreen") || driver_is("dummy"))) {
        return no_display(problem, "only a driver that shows nothing is available");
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

static bool cannot_draw(Problem *problem) {
    return problem_set(problem, "", "cannot draw in the window: %s", SDL_GetError());
}

static bool create_handle(Window *window, int width, int height, Problem *problem) {
    const double zoom = framebuffer_display_zoom(0);
    const SDL_Rect wished = {0, 0, (int)(width * zoom), (int)(height * zoom)};
    SDL_Rect room = wished;
    SDL_GetDisplayUsableBounds(0, &room);
    window->handle = SDL_CreateWindow("shove", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      SDL_min(room.w, wished.w), SDL_min(room.h, wished.h),
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle) {
        return problem_set(problem, "", "%s", SDL_GetError());
    }
    window->frame.window = window->handle;
    /* A page has the size that its browser gives it. */
    if (!driver_is("emscripten")) {
        SDL_SetWindowMinimumSize(window->handle, WINDOW_LEAST_WIDTH, WINDOW_LEAST_HEIGHT);
    }
    if (!framebuffer_measure(&window->frame)) {
        return cannot_draw(problem);
    }
    /* Making a renderer can hide the window and show it again, which would pause the game. */
    SDL_FlushEvent(SDL_WINDOWEVENT);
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
        framebuffer_free(&window->frame);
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

bool window_measure(Window *window, WindowSize *size, Problem *problem) {
    if (!framebuffer_measure(&window->frame)) {
        return cannot_draw(problem);
    }
    *size = (WindowSize){window->frame.width, window->frame.height, 1, window->frame.density};
    SDL_GetWindowSize(window->handle, &size->units_across, NULL);
    return true;
}

uint32_t *window_pixels(const Window *window) {
    const SDL_Surface *surface = window->frame.surface;
    const bool suits = surface && surface->format->format == SDL_PIXELFORMAT_RGB888 &&
                       surface->pitch == surface->w * (int)sizeof(uint32_t);
    return suits ? surface->pixels : NULL;
}

bool window_present(Window *window, const uint32_t *pixels, Problem *problem) {
    return framebuffer_present(&window->frame, pixels) || cannot_draw(problem);
}

void window_hold_off_screensaver(bool holds) {
    if (holds) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void window_set_title(Window *window, const Text *title) {
    if (SDL_strcmp(title->chars, window->title.chars) != 0) {
        window->title = *title;
        SDL_SetWindowTitle(window->handle, title->chars);
    }
}
